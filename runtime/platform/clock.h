#pragma once

double clock_now(void); // seconds from some fixed moment; never goes back
void clock_sleep(double seconds);

// Seconds of processor time. Time spent asleep, suspended or waiting does not count.
double clock_thread_time(void);  // of the calling thread
double clock_process_time(void); // of all threads together
