package doska;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * The judge's side of a solution in Java or Kotlin. `src/solution/protocol.rs` describes the exchange.
 * It has no lambdas, which would double the time that it takes to start.
 */
public final class Driver implements Runnable, Thread.UncaughtExceptionHandler {
    private static final Map<String, byte[]> CLASSES = new TreeMap<>();
    private static boolean repeating;

    private final String[] arguments;
    private final OutputStream replies = new FileOutputStream("/dev/fd/4");
    private final InputStream requests = new BufferedInputStream(new FileInputStream("/dev/fd/3"));
    private volatile Throwable threadFailure;

    private Driver(String[] arguments) throws IOException {
        this.arguments = arguments;
    }

    public static void main(String[] arguments) throws IOException {
        for (File file : new File(System.getProperty("doska.classes")).listFiles()) {
            if (!file.getName().endsWith(".class")) continue;
            try (InputStream bytes = new FileInputStream(file)) {
                CLASSES.put(file.getName().replace(".class", ""), bytes.readAllBytes());
            }
        }
        Driver driver = new Driver(arguments);
        Thread.setDefaultUncaughtExceptionHandler(driver);
        // Unlike the first thread, a new one gets the whole of -Xss.
        new Thread(driver, "main").start();
    }

    /** Stands in for `System.exit`, which would end every later test too. */
    public static void exit(int code) {
        if (repeating) throw new Exit(code);
        System.exit(code);
    }

    @Override
    public void run() {
        try {
            switch (arguments[0]) {
                case "inspect": inspect(); break;
                case "call": callFunction(); break;
                case "repeat": repeatProgram(); break;
                default: runProgram(Arrays.copyOfRange(arguments, 1, arguments.length)); return;
            }
            Runtime.getRuntime().halt(0);
        } catch (Throwable failure) {
            uncaughtException(Thread.currentThread(), failure);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        if (repeating) {
            threadFailure = failure;
            return;
        }
        try {
            System.out.flush();
            replyFailure(failure);
        } catch (IOException judgeIsGone) {
            // Nobody is left to tell.
        }
        Runtime.getRuntime().halt(1);
    }

    private void inspect() throws Exception {
        boolean function = arguments.length > 1 && function(new Loader()) != null, program = main(new Loader()) != null;
        reply(function && program ? "either" : function ? "function" : program ? "program" : "neither", "");
    }

    private void callFunction() throws Exception {
        Method function = null;
        for (Request request; (request = Request.read(requests)) != null; ) {
            if (function == null || request.kind.equals("reload")) function = function(new Loader());
            try {
                Object[] values = Values.arguments(request.body, function.getGenericParameterTypes());
                Object result = function.invoke(instanceFor(function), values);
                String answer = Values.show(arguments.length > 3 ? values[Integer.parseInt(arguments[3])] : result);
                System.out.flush();
                reply("answer", answer);
            } catch (InvocationTargetException | ExceptionInInitializerError failure) {
                replyFailure(failure);
            }
        }
    }

    private void runProgram(String... words) throws Exception {
        Method main = main(new Loader());
        main.invoke(instanceFor(main), main.getParameterCount() == 0 ? new Object[0] : new Object[] {words});
    }

    private void repeatProgram() throws Exception {
        repeating = true;
        for (Request request; (request = Request.read(requests)) != null; ) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            boolean isArgument = request.kind.equals("arguments");
            System.setIn(new ByteArrayInputStream(isArgument ? new byte[0] : request.body));
            System.setOut(new PrintStream(output, false, "UTF-8"));
            threadFailure = null;
            try {
                runProgram(isArgument ? new String[] {new String(request.body, "UTF-8")} : new String[0]);
            } catch (InvocationTargetException | ExceptionInInitializerError failure) {
                threadFailure = failure.getCause();
            }
            awaitOtherThreads();
            if (threadFailure == null || threadFailure instanceof Exit && ((Exit) threadFailure).code == 0) {
                reply("answer", output.toString("UTF-8"));
            } else if (threadFailure instanceof Exit) {
                reply("error", threadFailure.getMessage());
            } else {
                replyFailure(threadFailure);
            }
        }
    }

    private static void awaitOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            boolean ours = thread == Thread.currentThread() || thread.getName().equals("DestroyJavaVM");
            if (!ours && !thread.isDaemon()) thread.join();
        }
    }

    private Method function(Loader loader) throws ClassNotFoundException {
        int arity = Integer.parseInt(arguments[2]);
        Method named = find(loader, "Solution", arguments[1], arity);
        return named != null ? named : find(loader, "Solution", "solve", arity);
    }

    private static Method main(Loader loader) throws ClassNotFoundException {
        Method main = find(loader, "Main", "main", 1);
        if (main != null && main.getParameterTypes()[0] == String[].class) return main;
        // As in Java 25, it needs neither arguments nor `static`.
        return find(loader, "Main", "main", 0);
    }

    /** A method of any class, though of `likely` before the others, and public before private. */
    private static Method find(Loader loader, String likely, String name, int arity)
            throws ClassNotFoundException {
        List<String> classes = new ArrayList<>(CLASSES.keySet());
        if (classes.remove(likely)) classes.add(0, likely);
        for (String className : classes) {
            Method found = null;
            for (Method method : loader.loadClass(className).getDeclaredMethods()) {
                boolean fits = method.getName().equals(name) && method.getParameterCount() == arity;
                if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) found = method;
            }
            if (found != null) {
                found.setAccessible(true);
                return found;
            }
        }
        return null;
    }

    private static Object instanceFor(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** A stack trace with the learner's own lines and none of ours. */
    private void replyFailure(Throwable failure) throws IOException {
        while (failure instanceof InvocationTargetException || failure instanceof ExceptionInInitializerError) {
            failure = failure.getCause();
        }
        StackTraceElement[] frames = failure.getStackTrace();
        int theirs = frames.length;
        while (theirs > 0 && !CLASSES.containsKey(frames[theirs - 1].getClassName())) theirs--;
        failure.setStackTrace(Arrays.copyOf(frames, Math.min(theirs, 20)));
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        reply(failure instanceof OutOfMemoryError ? "memory" : "error", trace.toString());
    }

    private synchronized void reply(String kind, String text) throws IOException {
        int length = text.getBytes(StandardCharsets.UTF_8).length;
        replies.write((kind + " " + length + "\n" + text).getBytes(StandardCharsets.UTF_8));
    }

    /** Each one defines the solution's classes anew, with their static fields as at the start. */
    private static final class Loader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = CLASSES.get(name);
            if (bytes == null) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    static final class Request {
        String kind;
        byte[] body;

        static Request read(InputStream channel) throws IOException {
            StringBuilder header = new StringBuilder();
            for (int letter; (letter = channel.read()) != '\n'; header.append((char) letter)) {
                if (letter < 0) return null;
            }
            String[] words = header.toString().split(" ");
            Request request = new Request();
            request.kind = words[0];
            request.body = channel.readNBytes(Integer.parseInt(words[1]));
            return request;
        }
    }

    private static final class Exit extends Error {
        final int code;

        Exit(int code) {
            super("exit " + code);
            this.code = code;
        }
    }
}
