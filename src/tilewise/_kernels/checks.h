/* What a checking build, compiled with -DTILEWISE_CHECKING, adds. Any other build drops it. */
#ifndef TILEWISE_CHECKS_H
#define TILEWISE_CHECKS_H

#ifdef TILEWISE_CHECKING
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#define CHECKING 1
#define require(holds) \
    ((holds) ? (void)0 : (fprintf(stderr, "%s: a precondition fails\n", __func__), abort()))
#define fence(start, size) ASAN_POISON_MEMORY_REGION(start, size)
#else
#define CHECKING 0
#define require(holds) ((void)sizeof(holds))
#define fence(start, size) ((void)0)
#endif

#endif
