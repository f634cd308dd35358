// Codeground, rooms in a maze. Number an endless maze, then subtract the rooms outside ours.
import java.util.Scanner;

class Solution {
    static long room(long size, long row, long column) {
        long d = row + column;
        long along = d % 2 == 0 ? column : row;
        long overhang = Math.max(d + 1 - size, 0);
        return d * (d + 1) / 2 + along + 1 - overhang * overhang;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        for (int number = 1; number <= cases; number++) {
            long size = in.nextInt(), row = 0, column = 0, sum = 1;
            in.nextInt(); // K, which the letters tell as well.
            for (char letter : in.next().toCharArray()) {
                if (letter == 'U') row--;
                if (letter == 'D') row++;
                if (letter == 'L') column--;
                if (letter == 'R') column++;
                sum += room(size, row, column);
            }
            System.out.println("Case #" + number);
            System.out.println(sum);
        }
    }
}
