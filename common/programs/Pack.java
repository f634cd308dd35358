// Runs the class that its argument names on each case, with all its static fields made anew.
// A blank line stands between the cases, and a form feed follows each one's output.
package judge;

import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class Pack {
    public static void main(String[] arguments) throws Exception {
        PrintStream out = System.out;
        byte[] text = new byte[System.in.available()]; // Standard input is a file.
        new DataInputStream(System.in).readFully(text);
        URL[] folder = {new File(".").toURI().toURL()};
        for (String input : new String(text).split("(?<=\n)\n")) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input.getBytes()));
            System.setOut(new PrintStream(printed));
            ClassLoader fresh = new URLClassLoader(folder, Pack.class.getClassLoader().getParent());
            Method main = fresh.loadClass(arguments[0]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            out.print(printed + "\f");
            out.flush();
        }
    }
}
