"""The files that a command writes when its work is done."""

import os

from tilewise._cli import streams
from tilewise._cli.request import Request
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError
from tilewise._util.files import is_same_file, require_writable


def check_outputs(request: Request) -> None:
    """Refuse now a file that cannot be written, or that would replace another of the command's."""
    taken = dict.fromkeys(request.list_files, "the word list")
    if request.checkpoint:
        taken[request.checkpoint] = "the checkpoint"
        taken[os.path.join(request.checkpoint, "checkpoint.json")] = "the checkpoint"
    outputs = {"tree": request.tree, "certificate": request.certificate, "log": request.log}
    for option, path in outputs.items():
        if path is None:
            continue
        require_writable(path)
        for other, role in taken.items():
            if is_same_file(path, other):
                raise TilewiseError(f"--{option} would overwrite {role} {path}")
        taken[path] = f"the {option}"


def save_tree(request: Request, tree: Tree | None) -> None:
    if request.tree is None:
        return
    if tree is None:
        streams.note(f"There is no tree, so {request.tree} was not written.")
        return
    tree.write(request.tree)
    streams.note(f"Wrote the tree to {request.tree}.")
