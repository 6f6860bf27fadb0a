package app.wobble.web;

import app.wobble.io.SceneFileException;
import java.util.Objects;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.core.JSUndefined;

/** Gives a JavaScript class the methods of a Java one. A Java exception would lose its message, so it becomes an Error here. */
final class Binding<T> {
    /** Its result is one of those that {@link Values} knows. */
    interface Query<T> {
        Object answer(T self, Given given) throws SceneFileException;
    }

    interface Action<T> {
        void run(T self, Given given);
    }

    private final Host host;
    private final Class<T> type;

    Binding(Host host, Class<T> type) {
        this.host = host;
        this.type = type;
    }

    /** A method that changes nothing. */
    Binding<T> read(String name, Query<T> query) {
        return define(name, false, query);
    }

    /** One that changes the game, and has a result. */
    Binding<T> make(String name, Query<T> query) {
        return define(name, true, query);
    }

    /** One that changes the game, and has none. */
    Binding<T> act(String name, Action<T> action) {
        return define(name, true, (self, given) -> {
            action.run(self, given);
            return Values.NOTHING;
        });
    }

    private Binding<T> define(String name, boolean changes, Query<T> query) {
        host.define(type.getSimpleName(), name, changes, (self, arguments) -> {
            try {
                return Values.toJs(host, query.answer(type.cast(self), new Given(host, name, arguments)));
            } catch (SceneFileException | RuntimeException refusal) {
                // What a callback threw in JavaScript goes on as it is.
                if (JSExceptions.getJSException(refusal) != null && refusal instanceof RuntimeException thrown) {
                    throw thrown;
                }
                host.fail(Objects.requireNonNullElse(refusal.getMessage(), refusal.toString()));
                return JSUndefined.instance();
            }
        });
        return this;
    }
}
