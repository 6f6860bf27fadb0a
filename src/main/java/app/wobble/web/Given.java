package app.wobble.web;

import app.wobble.geometry.Vec2;
import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.io.files.Source;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Uint8Array;

/** The arguments of one call from JavaScript. One of the wrong type is refused by its place. */
final class Given {
    /** What a Java method fills, before it is copied to a typed array. */
    private static float[] floats = {};

    private static int[] ints = {};

    private final Host host;
    private final String method;
    private final JSArray<JSObject> values;

    Given(Host host, String method, JSArray<JSObject> values) {
        this.host = host;
        this.method = method;
        this.values = values;
    }

    boolean has(int index) {
        return !isAbsent(values, index);
    }

    boolean isNumber(int index) {
        return isOfType(values, index, "number");
    }

    boolean isText(int index) {
        return isOfType(values, index, "string");
    }

    double number(int index) {
        require(isNumber(index), index, "a number");
        return ((JSNumber) values.get(index)).doubleValue();
    }

    int whole(int index) {
        double number = number(index);
        require(number == Math.rint(number), index, "a whole number");
        return (int) number;
    }

    boolean flag(int index) {
        require(isOfType(values, index, "boolean"), index, "true or false");
        return ((JSBoolean) values.get(index)).booleanValue();
    }

    String text(int index) {
        require(isText(index), index, "a string");
        return ((JSString) values.get(index)).stringValue();
    }

    Vec2 point(int index) {
        require(
                hasNumber(values, index, "x") && hasNumber(values, index, "y"),
                index,
                "an object with the numbers x and y");
        return new Vec2(field(values, index, "x"), field(values, index, "y"));
    }

    /** A number in an object, if that has it. True counts as 1. */
    @Nullable
    Double field(int index, String key) {
        require(has(index), index, "an object");
        return lacks(values, index, key) ? null : Double.valueOf(field(values, index, key));
    }

    /** A string in an object; empty if that lacks it. */
    String text(int index, String key) {
        return textField(values, index, key);
    }

    <T> T object(int index, Class<T> type) {
        Object inner = host.unwrap(values.get(index));
        require(type.isInstance(inner), index, "a " + type.getSimpleName());
        return type.cast(Objects.requireNonNull(inner));
    }

    JSObject raw(int index) {
        return values.get(index);
    }

    /** The scene in some bytes, and what messages call it. */
    LoadedScene file(int name, int content) throws SceneFileException {
        Uint8Array bytes = (Uint8Array) values.get(content);
        byte[] copy = new byte[Math.min(bytes.getLength(), Source.BYTE_LIMIT + 1)];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = (byte) bytes.get(i);
        }
        return SceneFiles.load(text(name), copy);
    }

    /** Has a method fill the array at an index, and returns its count. */
    int fillFloats(int index, ToIntFunction<float[]> method) {
        int room = roomAt(index);
        floats = floats.length < room ? new float[room] : floats;
        int count = method.applyAsInt(floats);
        for (int i = 0; i < Math.min(count, room); i++) {
            put(values.get(index), i, floats[i]);
        }
        return count;
    }

    int fillInts(int index, ToIntFunction<int[]> method) {
        int room = roomAt(index);
        ints = ints.length < room ? new int[room] : ints;
        int count = method.applyAsInt(ints);
        for (int i = 0; i < Math.min(count, room); i++) {
            put(values.get(index), i, ints[i]);
        }
        return count;
    }

    private int roomAt(int index) {
        require(hasNumber(values, index, "length"), index, "an array to fill");
        return (int) field(values, index, "length");
    }

    private void require(boolean holds, int index, String expected) {
        if (!holds) {
            throw new IllegalArgumentException(
                    "Argument " + (index + 1) + " of " + method + "() must be " + expected + ".");
        }
    }

    @JSBody(
            params = {"values", "i"},
            script = "return values[i] == null;")
    private static native boolean isAbsent(JSObject values, int i);

    @JSBody(
            params = {"values", "i", "type"},
            script = "return typeof values[i] === type;")
    private static native boolean isOfType(JSObject values, int i, String type);

    @JSBody(
            params = {"values", "i", "key"},
            script = "return values[i] != null && typeof values[i][key] === 'number';")
    private static native boolean hasNumber(JSObject values, int i, String key);

    @JSBody(
            params = {"values", "i", "key"},
            script = "return values[i][key] == null;")
    private static native boolean lacks(JSObject values, int i, String key);

    @JSBody(
            params = {"values", "i", "key"},
            script = "return Number(values[i][key]);")
    private static native double field(JSObject values, int i, String key);

    @JSBody(
            params = {"values", "i", "key"},
            script = "return values[i][key] || '';")
    private static native String textField(JSObject values, int i, String key);

    @JSBody(
            params = {"array", "i", "value"},
            script = "array[i] = value;")
    private static native void put(JSObject array, int i, double value);
}
