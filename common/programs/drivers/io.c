// Input and output for the C driver and the C++ one, compiled apart from the user's file.
#include <stdio.h>

// The next number on standard input, or -1 after the last.
int judge_number(void) {
    int number = -1;
    for (int next = getchar(); next != EOF; next = getchar()) {
        if ('0' <= next && next <= '9') {
            number = (number < 0 ? 0 : number * 10) + (next - '0');
        } else if (number >= 0) {
            break;
        }
    }
    return number;
}

void judge_save(long long value) {
    FILE *file = fopen("judge-returned", "w");
    fprintf(file, "%lld\n", value);
    fclose(file);
}
