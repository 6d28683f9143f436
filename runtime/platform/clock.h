#pragma once

double clock_now(void); // seconds from some fixed moment; never goes back
void clock_sleep(double seconds);
