# make -f examples/cmsis_nn/Makefile CMSIS_NN=path/to/CMSIS-NN [host | asan | m4 | m55]

BUILD ?= build/cmsis_nn
CFLAGS ?= -O2
OPGOLD ?= opgold
OPGOLD_INCLUDE ?= $(shell $(OPGOLD) --include-dir)
# Further words for `opgold check` or `export`, such as --op CONV_2D; and for `check` or `verify`, such as --html FILE.
SELECT ?=
REPORT ?=

ifeq ($(wildcard $(CMSIS_NN)/Include/arm_nnfunctions.h),)
$(error CMSIS_NN must name a checkout of CMSIS-NN: there is no $(CMSIS_NN)/Include/arm_nnfunctions.h)
endif

HERE := $(dir $(lastword $(MAKEFILE_LIST)))
FAMILIES := Activation BasicMath Convolution FullyConnected LSTM NNSupport Pad Pooling SVD Softmax Transpose
FOLDERS := $(FAMILIES:%=$(CMSIS_NN)/Source/%Functions)
KERNELS := $(filter-out %_f16.c %_f32.c %_flt.c,$(wildcard $(FOLDERS:%=%/*.c)))
OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(notdir $(wildcard $(HERE)*.c) $(KERNELS)))
# With a section for each function, the linker drops the kernels that the adapter cannot reach.
COMPILE = $(CC) -c $(if $(BOARD),,-fPIC) -fvisibility=hidden -ffunction-sections -I$(CMSIS_NN)/Include $(CPPFLAGS) $(CFLAGS)
CASES = --target $(HERE)target.yaml --profile exact --rounding micro $(SELECT)
AGAIN = $(MAKE) -f $(HERE)Makefile BUILD=$(BUILD)/$@
ON_A_BOARD = $(AGAIN) CC=arm-none-eabi-gcc CASE_BYTES=$(CASE_BYTES) board

vpath arm_%.c $(FOLDERS)
.PHONY: host asan m4 m55 board

$(BUILD)/libcmsis_nn.so: $(OBJECTS)
	$(CC) -shared -Wl,--gc-sections $(LDFLAGS) $^ $(LDLIBS) -lm -o $@

host: $(BUILD)/libcmsis_nn.so
	$(OPGOLD) check --backend lib:$< $(CASES) $(REPORT)

asan:
	$(AGAIN) CFLAGS="-O1 -g -fsanitize=address" LDFLAGS=-fsanitize=address
	$(OPGOLD) check --backend lib:$(BUILD)/$@/libcmsis_nn.so --backend-option sanitize=address $(CASES) $(REPORT)

# The M4 board has 4 MB for code and cases.
m4: CASE_BYTES ?= 3500000
m4:
	$(ON_A_BOARD) BOARD=mps2-an386 SCRIPT=board.ld CFLAGS="$(CFLAGS) -mcpu=cortex-m4 -mthumb"

m55: CASE_BYTES ?= 32000000
m55:
	$(ON_A_BOARD) BOARD=mps3-an547 SCRIPT=cortex_m55.ld CFLAGS="$(CFLAGS) -mcpu=cortex-m55 -mfloat-abi=hard"

# Many small cases reach more paths than a few large ones. The emulator is stopped if a kernel hangs.
board: $(OBJECTS)
	$(OPGOLD) export $(BUILD)/cases --format c --max-bytes $(CASE_BYTES) --max-ram 16000 $(CASES)
	$(CC) $(CFLAGS) -std=c99 -DOPGOLD_SCRATCH_BYTES=1000000 -nostartfiles -Wl,--gc-sections -T $(HERE)../bare_metal/$(SCRIPT) \
	    -I$(BUILD)/cases $(BUILD)/cases/*.c $(HERE)../bare_metal/board.c $^ -lm -o $(BUILD)/firmware.elf
	-timeout 900 qemu-system-arm -M $(BOARD) -display none -monitor none -semihosting \
	    -serial file:$(BUILD)/serial.log -kernel $(BUILD)/firmware.elf
	$(OPGOLD) verify $(BUILD)/cases --log $(BUILD)/serial.log $(REPORT)

$(BUILD)/arm_%.o: arm_%.c $(wildcard $(CMSIS_NN)/Include/*.h) | $(BUILD)
	$(COMPILE) $< -o $@

$(BUILD)/%.o: $(HERE)%.c $(HERE)adapter.h | $(BUILD)
	$(COMPILE) -std=c99 -Wall -Wextra -pedantic -I"$(OPGOLD_INCLUDE)" $< -o $@

$(BUILD):
	mkdir -p $@
