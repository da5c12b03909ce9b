/* Stands in front of the adapter in cmsis_coverage.py's build, so that a crash loses only its own case's counts. */
#include "opgold.h"

int32_t adapter_run(opgold_call *call);
void __gcov_dump(void);
void __gcov_reset(void);

int32_t opgold_run(opgold_call *call) {
  int32_t status = adapter_run(call);
  if (status != OPGOLD_REFUSED) {
    __gcov_dump();
    __gcov_reset();
  }
  return status;
}
