# make -f examples/cmsis_nn/Makefile CMSIS_NN=path/to/CMSIS-NN

BUILD ?= build/cmsis_nn
CFLAGS ?= -O2
OPGOLD_INCLUDE ?= $(shell opgold --include-dir)

ifeq ($(wildcard $(CMSIS_NN)/Include/arm_nnfunctions.h),)
$(error CMSIS_NN must name a checkout of CMSIS-NN: there is no $(CMSIS_NN)/Include/arm_nnfunctions.h)
endif

HERE := $(dir $(lastword $(MAKEFILE_LIST)))
FAMILIES := BasicMath Convolution FullyConnected NNSupport Pad Pooling Softmax Transpose
FOLDERS := $(FAMILIES:%=$(CMSIS_NN)/Source/%Functions)
KERNELS := $(filter-out %_f16.c %_f32.c %_flt.c,$(wildcard $(FOLDERS:%=%/*.c)))
ADAPTER := $(wildcard $(HERE)*.c)
# With a section for each function, the linker drops the kernels that the adapter cannot reach.
COMPILE = $(CC) -c -fPIC -fvisibility=hidden -ffunction-sections -I$(CMSIS_NN)/Include $(CPPFLAGS) $(CFLAGS)

vpath arm_%.c $(FOLDERS)

$(BUILD)/libcmsis_nn.so: $(patsubst %.c,$(BUILD)/%.o,$(notdir $(ADAPTER) $(KERNELS)))
	$(CC) -shared -Wl,--gc-sections $(LDFLAGS) $^ $(LDLIBS) -lm -o $@

$(BUILD)/arm_%.o: arm_%.c $(wildcard $(CMSIS_NN)/Include/*.h) | $(BUILD)
	$(COMPILE) $< -o $@

$(BUILD)/%.o: $(HERE)%.c $(HERE)adapter.h | $(BUILD)
	$(COMPILE) -std=c99 -Wall -Wextra -pedantic -I"$(OPGOLD_INCLUDE)" $< -o $@

$(BUILD):
	mkdir -p $@
