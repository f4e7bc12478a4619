/* inlining.h - shapes the code of the hottest paths. A round is many small functions in many files,
 * and the calls between them would cost more than the rules do. */
#ifndef FRAY_BASE_INLINING_H
#define FRAY_BASE_INLINING_H

/* Takes in all that it calls, from any file, except for what is marked OUT_OF_LINE. */
#define ALL_INLINE __attribute__((flatten))

/* For what a hot path needs only now and then. */
#define OUT_OF_LINE __attribute__((noinline))

/* For what it needs so seldom, or at such cost, that the path is best laid out without it. */
#define RARE __attribute__((cold, noinline))

#endif
