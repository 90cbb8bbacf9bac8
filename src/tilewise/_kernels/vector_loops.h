/* The body of vector.h, included once for each instruction set under names of its own. */

#define Lanes NAMED(Lanes)
#define Mask NAMED(Mask)
#define any NAMED(any)
#define as_bits NAMED(as_bits)
#define at_most NAMED(at_most)
#define counting NAMED(counting)
#define either NAMED(either)
#define equal NAMED(equal)
#define exceeds NAMED(exceeds)
#define load NAMED(load)
#define look_up NAMED(look_up)
#define nowhere NAMED(nowhere)
#define save NAMED(save)
#define splat NAMED(splat)
#define triple NAMED(triple)

#define PARTS (BLOCK / LANES)
#define EACH(part) for (int part = 0; part < PARTS; part++)

#include "lanes.h"

#include "scoring_loops.h"

#include "census_loops.h"
#include "grading_loops.h"
#include "sifting_loops.h"

#undef Lanes
#undef Mask
#undef any
#undef as_bits
#undef at_most
#undef counting
#undef either
#undef equal
#undef exceeds
#undef load
#undef look_up
#undef nowhere
#undef save
#undef splat
#undef triple

#undef PARTS
#undef EACH
#undef NAMED
#undef TARGET
#undef LANES
