// Calls this function on the case on standard input, and saves what it returns:
// long long solution(int n, int m, int x, int y, int** queries, size_t queries_rows, size_t queries_cols)
// A header could clash with the names above, so input and output are in a file of their own.
#undef int
#undef main
int judge_number(void);
void judge_save(long long value);

int main(void) {
    int n = judge_number();
    int m = judge_number();
    int x = judge_number();
    int y = judge_number();
    unsigned count = 0, room = 1;
    int **queries = __builtin_malloc(room * sizeof(int *));
    for (int command = judge_number(); command >= 0; command = judge_number()) {
        if (count == room) {
            room *= 2;
            queries = __builtin_realloc(queries, room * sizeof(int *));
        }
        queries[count] = __builtin_malloc(2 * sizeof(int));
        queries[count][0] = command;
        queries[count][1] = judge_number();
        count++;
    }
    judge_save(solution(n, m, x, y, queries, count, 2));
    return 0;
}
