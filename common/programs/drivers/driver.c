// Calls this function on the case on standard input, and prints what it returns:
// long long solution(int n, int m, int x, int y, int** queries, size_t queries_rows, size_t queries_cols)
#undef int
#undef main
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n, m, x, y, command, dx;
    scanf("%d %d %d %d [", &n, &m, &x, &y);
    size_t count = 0, room = 1;
    int **queries = malloc(room * sizeof(int *));
    while (scanf(" [%d,%d],", &command, &dx) == 2) {
        if (count == room) {
            room *= 2;
            queries = realloc(queries, room * sizeof(int *));
        }
        queries[count] = malloc(2 * sizeof(int));
        queries[count][0] = command;
        queries[count][1] = dx;
        count++;
    }
    long long value = solution(n, m, x, y, queries, count, 2);
    printf("\nsolution returned %lld\n", value);
    return 0;
}
