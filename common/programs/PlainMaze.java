// The maze for BOJ, as most people write it in Java. The benchmark of rounds judges it.
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long size = in.nextInt(), row = 0, column = 0, sum = 1;
        in.nextInt();
        for (char letter : in.next().toCharArray()) {
            if (letter == 'U') row--;
            if (letter == 'D') row++;
            if (letter == 'L') column--;
            if (letter == 'R') column++;
            long d = row + column;
            long overhang = Math.max(d + 1 - size, 0);
            sum += d * (d + 1) / 2 + (d % 2 == 0 ? column : row) + 1 - overhang * overhang;
        }
        System.out.println(sum);
    }
}
