package app.wobble.web;

import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSUndefined;

/** Turns the results of Java's methods into JavaScript's values. */
final class Values {
    /** Becomes {@code undefined}. */
    static final Object NOTHING = Optional.empty();

    private Values() {}

    /** A map becomes a plain object, and a game or a handle an instance of the class of the same name. */
    static JSObject toJs(Host host, Object value) {
        if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            return JSBoolean.valueOf(flag);
        } else if (value instanceof String text) {
            return JSString.valueOf(text);
        } else if (value instanceof Vec2 vector) {
            return point(vector.x(), vector.y());
        } else if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? toJs(host, optional.orElseThrow()) : JSUndefined.instance();
        } else if (value instanceof List<?> list) {
            JSArray<JSObject> array = new JSArray<>();
            list.forEach(item -> array.push(toJs(host, item)));
            return array;
        } else if (value instanceof Map<?, ?> fields) {
            JSMapLike<JSObject> object = JSObjects.create();
            // Sorted, as the order of a map is arbitrary.
            new TreeMap<Object, Object>(fields).forEach((key, field) -> object.set(key.toString(), toJs(host, field)));
            return object;
        }
        return host.wrap(value.getClass().getSimpleName(), value);
    }

    @JSBody(
            params = {"x", "y"},
            script = "return {x: x, y: y};")
    private static native JSObject point(double x, double y);
}
