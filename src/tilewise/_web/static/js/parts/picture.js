/** The way to a screenshot on a phone, which has nothing to drop. */

import { takePictures } from "../intake.js";
import { filePicker, icon } from "./controls.js";

export const pictureButton = ({ multiple = false, label = "Screenshot" } = {}) =>
  filePicker([icon("camera"), label], takePictures, { accept: "image/*", multiple });
