/* Loaded ahead of the C library, this lets a test set the bot's calendar and spoil its disk. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* In the order of `Setting` in machine.rs. */
struct settings {
    int64_t seconds_ahead, syncs_to_fail, syncs_hang;
};

static struct settings unset;
static volatile struct settings *settings = &unset;

__attribute__((constructor)) static void share_settings(void) {
    int file = open(getenv("MACHINE_SETTINGS"), O_RDWR);
    settings = mmap(NULL, sizeof unset, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int failed = syscall(SYS_clock_gettime, clock, time);
    if (clock == CLOCK_REALTIME)
        time->tv_sec += settings->seconds_ahead;
    return failed;
}

int fdatasync(int file) {
    while (settings->syncs_hang)
        usleep(10000);
    if (settings->syncs_to_fail > 0) {
        settings->syncs_to_fail--;
        errno = EIO;
        return -1;
    }
    return syscall(SYS_fdatasync, file);
}
