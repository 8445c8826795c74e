using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

/// <summary>Turns a request into whatever types a solution's parameters have, and its result into a literal.</summary>
sealed class Values {
    byte[] request;
    int at;

    public static object[] Arguments(byte[] request, ParameterInfo[] parameters) {
        var values = (List<object>)new Values { request = request }.Parse();
        var arguments = new object[parameters.Length];
        for (int i = 0; i < arguments.Length; i++) arguments[i] = To(parameters[i].ParameterType, values[i]);
        return arguments;
    }

    public static string Show(object result) => Show(result, new StringBuilder()).ToString();

    static StringBuilder Show(object value, StringBuilder text) {
        if (value is string or char) {
            return text.Append('"').Append(value.ToString().Replace("\\", "\\\\").Replace("\"", "\\\"")).Append('"');
        }
        if (value is ITuple { Length: 2 } pair) value = new[] { pair[0], pair[1] };
        if (value is not IEnumerable items) return text.Append(value ?? "null");
        string comma = "";
        text.Append('[');
        foreach (object item in items) {
            Show(item, text.Append(comma));
            comma = ", ";
        }
        return text.Append(']');
    }

    object Parse() {
        if (request[at] == '[') {
            var items = new List<object>();
            for (at++; request[at] != ']'; at += request[at] == ',' ? 1 : 0) items.Add(Parse());
            at++;
            return items;
        }
        int start = at;
        while (request[at] != ',' && request[at] != ']') at++;
        string number = Encoding.ASCII.GetString(request, start, at - start);
        return long.TryParse(number, out long whole) ? whole : (object)double.Parse(number);
    }

    static object To(Type type, object value) {
        if (type.IsByRef) return To(type.GetElementType(), value);
        if (type == typeof(char)) return Text(value)[0];
        if (type == typeof(string)) return Text(value);
        if (value is not List<object> items) return Convert.ChangeType(value, type);
        if (!type.IsArray && !type.IsGenericType) {
            throw new ArgumentException($"a parameter of type {type.Name} does not fit the input");
        }
        Type itemType = type.GetElementType() ?? type.GenericTypeArguments[0];
        var array = Array.CreateInstance(itemType, items.Count);
        for (int i = 0; i < items.Count; i++) array.SetValue(To(itemType, items[i]), i);
        return type.IsArray ? array : Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType), new object[] { array });
    }

    /// <summary>Text arrives as a list of code points.</summary>
    static string Text(object value) =>
        value is List<object> items ? string.Concat(items.ConvertAll(Text)) : char.ConvertFromUtf32((int)(long)value);
}
