// Calls this function on the case on standard input, and saves what it returns:
// public long solution(int n, int m, int x, int y, int[][] queries)
// Imports cannot stand this far down a file, so the names are written in full.
class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        byte[] text = new byte[System.in.available()]; // Standard input is a file.
        new java.io.DataInputStream(System.in).readFully(text);
        int[] numbers = new int[text.length / 2 + 1];
        int count = 0;
        byte previous = ' ';
        for (byte next : text) {
            if ('0' <= next && next <= '9') {
                if (previous < '0' || previous > '9') count++;
                numbers[count - 1] = numbers[count - 1] * 10 + next - '0';
            }
            previous = next;
        }
        int[][] queries = new int[(count - 4) / 2][];
        for (int i = 0; i < queries.length; i++) {
            queries[i] = new int[] {numbers[4 + 2 * i], numbers[5 + 2 * i]};
        }
        long value = new Solution().solution(numbers[0], numbers[1], numbers[2], numbers[3], queries);
        try (java.io.OutputStream file = new java.io.FileOutputStream("judge-returned", true)) {
            file.write((value + "\n").getBytes());
        }
    }
}
