/* For LD_PRELOAD: makes every fsync take 5 ms longer, as on a cheap disk. */
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int fd) {
    usleep(5000);
    return syscall(SYS_fsync, fd);
}

int fdatasync(int fd) {
    usleep(5000);
    return syscall(SYS_fdatasync, fd);
}
