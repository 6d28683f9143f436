#include "lua/vm.h"
#include "model/import.h"
#include "platform/process.h"
#include "platform/worker.h"

int main(int argc, char **argv) {
    worker_serve_if_asked(argc, argv, import_convert);
    process_start();
    return process_finish(vm_run(argc, argv));
}
