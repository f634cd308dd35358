// Calls `solution` with the numbers on standard input, and prints what it returns.
// Imports cannot stand this far down a file, so the names are written in full.
class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        java.io.PrintStream out = System.out;
        java.io.Reader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        java.io.StreamTokenizer tokens = new java.io.StreamTokenizer(in);
        java.util.List<Integer> numbers = new java.util.ArrayList<>();
        while (tokens.nextToken() != java.io.StreamTokenizer.TT_EOF) {
            if (tokens.ttype == java.io.StreamTokenizer.TT_NUMBER) numbers.add((int) tokens.nval);
        }
        int[][] queries = new int[(numbers.size() - 4) / 2][];
        for (int i = 0; i < queries.length; i++) {
            queries[i] = new int[] {numbers.get(4 + 2 * i), numbers.get(5 + 2 * i)};
        }
        int n = numbers.get(0), m = numbers.get(1), x = numbers.get(2), y = numbers.get(3);
        long value = new Solution().solution(n, m, x, y, queries);
        out.println("\nsolution returned " + value);
    }
}
