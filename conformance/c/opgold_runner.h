/* Runs the cases of `opgold export --format c` on your opgold_run, with no heap and no file system. */
#ifndef OPGOLD_RUNNER_H
#define OPGOLD_RUNNER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Hands `print` one line a case, each with its "\n", for `opgold verify --log`.
 *
 * `next` may be NULL. Otherwise the run begins at that case, from 0, and counts it up before each one:
 * kept in memory that survives a reset, it lets the cases behind a crash run too. */
void opgold_run_cases(void (*print)(const char *line), volatile uint32_t *next);

#ifdef __cplusplus
}
#endif

#endif
