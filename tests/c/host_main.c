#include <stdio.h>

#include "opgold_runner.h"

static void print(const char *line) {
  fputs(line, stdout);
  fflush(stdout);
}

int main(void) {
  opgold_run_cases(print, NULL);
  return 0;
}
