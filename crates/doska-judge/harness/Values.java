package doska;

import java.lang.reflect.*;
import java.util.*;

/** Turns JSON into whatever types a solution's parameters have, and its result into text. */
final class Values {
    private final byte[] json;
    private int at;

    private Values(byte[] json) {
        this.json = json;
    }

    static Object[] arguments(byte[] json, Type[] types) {
        List<?> values = (List<?>) new Values(json).parse();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) arguments[i] = convert(values.get(i), types[i]);
        return arguments;
    }

    static String show(Object result) {
        if (result instanceof Boolean) return (Boolean) result ? "True" : "False";
        if (result instanceof String) return "\"" + result + "\"";
        if (result instanceof Collection) return show(((Collection<?>) result).toArray());
        if (result == null || !result.getClass().isArray()) return String.valueOf(result);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Array.getLength(result); i++) {
            Object item = Array.get(result, i);
            if (i > 0) text.append(item instanceof Number ? ' ' : '\n');
            text.append(show(item));
        }
        return text.toString();
    }

    private Object parse() {
        if (json[at] == '[') {
            List<Object> items = new ArrayList<>();
            for (at++; json[at] != ']'; at += json[at] == ',' ? 1 : 0) items.add(parse());
            at++;
            return items;
        }
        if (json[at] == '"') {
            StringBuilder text = new StringBuilder();
            while (json[++at] != '"') text.append((char) json[at]);
            at++;
            return text.toString();
        }
        int start = at;
        while (json[at] != ',' && json[at] != ']') at++;
        return Long.valueOf(new String(json, start, at - start));
    }

    private static Object convert(Object value, Type type) {
        if (value instanceof Long) {
            if (type == int.class || type == Integer.class) return ((Long) value).intValue();
            if (type == long.class || type == Long.class) return value;
        } else if (type == String.class) {
            StringBuilder text = new StringBuilder();
            for (Object letter : items(value)) text.append(letter);
            return text.toString();
        } else if (value instanceof String && (type == char.class || type == Character.class)) {
            return ((String) value).charAt(0);
        } else if (type instanceof ParameterizedType) {
            Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
            List<Object> list = new ArrayList<>();
            for (Object item : items(value)) list.add(convert(item, itemType));
            return list;
        } else if (type instanceof Class && ((Class<?>) type).isArray()) {
            Class<?> itemType = ((Class<?>) type).getComponentType();
            List<?> items = items(value);
            Object array = Array.newInstance(itemType, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), itemType));
            return array;
        }
        throw new IllegalArgumentException("a parameter of type " + type.getTypeName() + " does not fit the input");
    }

    private static List<?> items(Object value) {
        if (value instanceof List) return (List<?>) value;
        List<String> letters = new ArrayList<>();
        for (char letter : ((String) value).toCharArray()) letters.add(String.valueOf(letter));
        return letters;
    }
}
