#include "lua/vm.h"

int main(int argc, char **argv) {
    return vm_run(argc, argv);
}
