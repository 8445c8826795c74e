package doska;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.spi.ToolProvider;

/** A compiler that stays running: javac, or Kotlin's if given its class. A request holds its arguments, one a line. */
public final class Compiler {
    public static void main(String[] kotlin) throws Exception {
        InputStream requests = new BufferedInputStream(new FileInputStream("/dev/fd/3"));
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        for (Driver.Request request; (request = Driver.Request.read(requests)) != null; ) {
            String[] arguments = new String(request.body, StandardCharsets.UTF_8).split("\n");
            boolean isBuilt;
            if (kotlin.length == 0) {
                isBuilt = ToolProvider.findFirst("javac").get().run(nowhere, nowhere, arguments) == 0;
            } else {
                Class<?> type = Class.forName(kotlin[0]);
                Object ending = type.getMethod("exec", PrintStream.class, String[].class)
                        .invoke(type.getConstructor().newInstance(), nowhere, arguments);
                isBuilt = ending.toString().equals("OK");
            }
            replies.write((isBuilt ? "answer 0\n" : "error 0\n").getBytes(StandardCharsets.UTF_8));
        }
    }
}
