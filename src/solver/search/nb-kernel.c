#include "solver/search/nb-kernel.h"

const NbKernel *nb_kernel_fastest(void)
{
    const NbKernel *vector = nb_kernel_avx2();

    if (vector != NULL) {
        return vector;
    }
    return nb_kernel_portable();
}
