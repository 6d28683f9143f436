#pragma once

// How many edits turn one word into the other, ignoring ASCII case. Swapping two neighbours counts
// as one. Only the first 63 bytes are compared.
int spelling_distance(const char *a, const char *b);
