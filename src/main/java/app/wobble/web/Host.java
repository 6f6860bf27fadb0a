package app.wobble.web;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.html.HTMLImageElement;

/** What {@code engine.js} does for the compiled code. */
public interface Host extends JSObject {
    /** A method of a JavaScript class, which is given the Java object that it is called on. */
    @JSFunctor
    interface Method extends JSObject {
        JSObject call(Object self, JSArray<JSObject> arguments);
    }

    /** Adds a method to a class. {@code changes} says whether a call may change what is drawn. */
    void define(String type, String name, boolean changes, Method method);

    /** The one JavaScript object that stands for a Java object. */
    JSObject wrap(String type, Object inner);

    /** The Java object behind one, if there is any. */
    @Nullable
    Object unwrap(JSObject value);

    /** Throws an {@code Error} with this message. */
    void fail(String message);

    /** An image that loads a data URL, and asks for a repaint when it has. */
    HTMLImageElement image(String url);
}
