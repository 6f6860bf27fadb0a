package app.wobble.web;

import app.wobble.game.Game;
import app.wobble.io.LoadedScene;
import app.wobble.threads.Scheduler;
import java.util.List;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** Where the WebAssembly module is entered. */
public final class Engine {
    private Engine() {}

    /** Defines every method that JavaScript has, and returns the object that loads games. */
    @JSExport
    public static JSObject connect(Host host) {
        new Binding<>(host, Engine.class)
                .read("load", (engine, given) -> {
                    LoadedScene file = given.file(0, 1);
                    return List.of(new Game(file.scene(), Scheduler.SERIAL), file.warnings());
                })
                .read("view", (engine, given) -> new Viewer(given.object(0, Game.class), host));
        GameBindings.define(host);
        HandleBindings.define(host);
        Viewer.define(host);
        return Values.toJs(host, new Engine());
    }
}
