using System;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading;
using Microsoft.Win32.SafeHandles;

/// <summary>The judge's side of a C# solution. `src/solution/protocol.rs` describes the exchange.</summary>
static class Driver {
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
    static readonly Stream Requests = new FileStream(new SafeFileHandle((IntPtr)3, false), FileAccess.Read);
    static readonly Stream Replies = new FileStream(new SafeFileHandle((IntPtr)4, false), FileAccess.Write, 0);
    static byte[] image;

    /// <summary>The arguments are the solution's file, the mode, and what that mode takes.</summary>
    static void Main(string[] arguments) {
        image = File.ReadAllBytes(arguments[0]);
        AppDomain.CurrentDomain.UnhandledException += (_, failure) => {
            ReplyFailure((Exception)failure.ExceptionObject);
            Environment.Exit(1);
        };
        string[] rest = arguments[2..];
        new Thread(() => {
            switch (arguments[1]) {
                case "inspect": Inspect(rest); break;
                case "call": CallFunction(rest); break;
                case "repeat": RepeatProgram(); break;
                default: Environment.ExitCode = RunProgram(rest); break;
            }
        }, 128 << 20).Start();
    }

    /// <summary>Each call defines the solution's classes anew, with their static fields as at the start.</summary>
    static Assembly Load() => Assembly.Load(image);

    static void Inspect(string[] call) {
        Assembly solution = Load();
        bool function = call.Length > 0 && Function(solution, call) != null, program = solution.EntryPoint != null;
        Reply(function && program ? "either" : function ? "function" : program ? "program" : "neither", "");
    }

    /// <summary>A method of any class, though of `Solution` before the others, and public before private.</summary>
    static MethodInfo Function(Assembly solution, string[] call) {
        MethodInfo found = null;
        int best = 0;
        foreach (Type type in solution.GetTypes()) {
            foreach (MethodInfo method in type.GetMethods(Any | BindingFlags.DeclaredOnly)) {
                bool Is(string name) => method.Name.Equals(name, StringComparison.OrdinalIgnoreCase);
                if (!Is(call[0]) && !Is("solve") || method.GetParameters().Length != int.Parse(call[1])) continue;
                int rank = 1 + (Is(call[0]) ? 4 : 0) + (type.Name == "Solution" ? 2 : 0) + (method.IsPublic ? 1 : 0);
                if (rank > best) (found, best) = (method, rank);
            }
        }
        return found;
    }

    static void CallFunction(string[] call) {
        MethodInfo function = null;
        while (NextRequest() is (string kind, byte[] body)) {
            if (function == null || kind == "reload") function = Function(Load(), call);
            try {
                object[] values = Values.Arguments(body, function.GetParameters());
                object owner = function.IsStatic ? null : Activator.CreateInstance(function.DeclaringType, true);
                object result = function.Invoke(owner, values);
                Reply("answer", Values.Show(call.Length > 2 ? values[int.Parse(call[2])] : result));
            } catch (Exception failure) {
                ReplyFailure(failure);
            }
        }
        Environment.Exit(0);
    }

    static int RunProgram(string[] words) {
        MethodInfo main = Load().EntryPoint;
        return main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { words }) as int? ?? 0;
    }

    static void RepeatProgram() {
        while (NextRequest() is (string kind, byte[] body)) {
            string text = Encoding.UTF8.GetString(body);
            var output = new StringWriter();
            Console.SetIn(new StringReader(kind == "arguments" ? "" : text));
            Console.SetOut(output);
            try {
                int code = RunProgram(kind == "arguments" ? new[] { text } : new string[0]);
                Reply(code == 0 ? "answer" : "error", code == 0 ? output.ToString() : $"exit {code}");
            } catch (Exception failure) {
                ReplyFailure(failure);
            }
        }
    }

    static (string, byte[])? NextRequest() {
        var header = new StringBuilder();
        for (int letter; (letter = Requests.ReadByte()) != '\n'; header.Append((char)letter)) {
            if (letter < 0) return null;
        }
        string[] words = header.ToString().Split(' ');
        return (words[0], new BinaryReader(Requests).ReadBytes(int.Parse(words[1])));
    }

    /// <summary>A stack trace with the learner's own lines and none of ours.</summary>
    static void ReplyFailure(Exception failure) {
        while (failure is TargetInvocationException or TypeInitializationException) failure = failure.InnerException;
        if (failure is OutOfMemoryException) {
            Reply("memory", "");
            return;
        }
        var theirs = (failure.StackTrace ?? "").Split('\n').Where(line => line.Contains("solution.cs")).Take(20);
        Reply("error", string.Join('\n', theirs.Prepend($"{failure.GetType()}: {failure.Message}")));
    }

    static void Reply(string kind, string text) {
        Replies.Write(Encoding.UTF8.GetBytes($"{kind} {Encoding.UTF8.GetByteCount(text)}\n{text}"));
    }
}
