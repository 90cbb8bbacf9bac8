/* What the search needs and Cython cannot say: a 64-bit constant and a spin lock. */
#ifndef TILEWISE_SEARCH_H
#define TILEWISE_SEARCH_H

/* The cost of a position with no strategy. A few of these can be added without overflow. */
#define IMPOSSIBLE (1LL << 60)

#ifdef _MSC_VER
#include <intrin.h>
static inline void acquire(long *lock) { while (_InterlockedExchange(lock, 1)) {} }
static inline void release(long *lock) { _InterlockedExchange(lock, 0); }
#else
#include <sched.h>
static inline void acquire(long *lock) {
    for (unsigned tries = 1; __atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE); tries++)
        if (tries % 64 == 0) sched_yield(); /* The holder may be waiting for this core. */
}
static inline void release(long *lock) { __atomic_store_n(lock, 0, __ATOMIC_RELEASE); }
#endif

#endif
