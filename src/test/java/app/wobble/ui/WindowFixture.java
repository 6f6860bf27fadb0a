package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** A fresh window for each test, and the means to work it. Nothing here depends on how fast the machine is. */
abstract class WindowFixture {
    /** Seconds after which a wait counts as hung. */
    private static final int PATIENCE = 60;

    final FxRobot robot = new FxRobot();
    final FakeDialogs dialogs = new FakeDialogs();

    @TempDir
    Path folder;

    Stage stage;
    Editor editor;

    @BeforeEach
    void openWindow() throws TimeoutException {
        Launcher.hushClassPathWarning();
        FxToolkit.registerPrimaryStage();
        onUi(() -> {
            stage = new Stage();
            MainWindow window = new MainWindow(stage, dialogs, folder.resolve("data"));
            editor = window.editor();
            window.show();
        });
        await(stage::isFocused);
        settle();
    }

    @AfterEach
    void closeWindow() throws Throwable {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        onUi(() -> MainWindow.all().forEach(window -> window.stage().hide()));
        WaitForAsyncUtils.checkException();
    }

    static <T> T read(Callable<T> reading) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE * 1000L, reading);
    }

    static void onUi(Runnable action) {
        WaitForAsyncUtils.waitForAsyncFx(PATIENCE * 1000L, action);
    }

    /** Waits until something holds, as seen from the UI thread. */
    static void await(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(PATIENCE, TimeUnit.SECONDS, () -> read(condition));
        } catch (TimeoutException never) {
            throw new AssertionError("What was waited for never happened", never);
        }
    }

    /** Waits for three pulses, by which the input so far has been handled, shown and laid out. */
    static void settle() {
        CompletableFuture<Void> settled = new CompletableFuture<>();
        onUi(() -> new AnimationTimer() {
            private int pulses;

            @Override
            public void handle(long now) {
                if (++pulses == 3) {
                    stop();
                    settled.complete(null);
                }
            }
        }.start());
        settled.orTimeout(PATIENCE, TimeUnit.SECONDS).join();
    }

    void type(KeyCode... keys) {
        robot.type(keys);
        settle();
    }

    void shortcut(KeyCode... keys) {
        robot.press(KeyCode.SHORTCUT).push(keys).release(KeyCode.SHORTCUT);
        settle();
    }

    /** Puts the pointer on a point of the scene, in metres. */
    FxRobot pointAt(double x, double y) {
        return jumpTo(read(() -> {
            Vec2 pixel = editor.camera().viewport().toPixel(new Vec2(x, y));
            return node("#canvas").localToScreen(pixel.x(), pixel.y());
        }));
    }

    /** Puts the pointer on a control, at a share of its width. */
    FxRobot pointAt(String selector, double share) {
        Bounds bounds = boundsOf(selector);
        return jumpTo(new Point2D(bounds.getMinX() + share * bounds.getWidth(), bounds.getCenterY()));
    }

    void click(double x, double y) {
        pointAt(x, y).clickOn(MouseButton.PRIMARY);
        settle();
    }

    void click(String selector) {
        pointAt(selector, 0.5).clickOn(MouseButton.PRIMARY);
        settle();
    }

    /** Drags a slider's thumb to a share of its length. The button stays down. */
    void pullSlider(String selector, double share) {
        pointAt(selector + " .thumb", 0.5).press(MouseButton.PRIMARY);
        pointAt(selector, share);
        settle();
    }

    void letGo() {
        robot.release(new MouseButton[0]);
        settle();
    }

    /** Pauses, and takes this many frames. */
    void step(int frames) {
        onUi(() -> {
            IntStream.range(0, frames).forEach(frame -> editor.stepOnce());
            editor.playback().catchUp();
        });
    }

    Bounds boundsOf(String selector) {
        return read(() -> node(selector).localToScreen(node(selector).getLayoutBounds()));
    }

    /** For the UI thread. */
    Node node(String selector) {
        return stage.getScene().lookup(selector);
    }

    /** Makes some change to the scene. */
    void edit() {
        type(KeyCode.W);
    }

    Path saveAs(String name) {
        dialogs.chosen = folder.resolve(name);
        shortcut(KeyCode.SHIFT, KeyCode.S);
        await(() -> stage.getTitle().equals(name + " — Wobble"));
        return dialogs.chosen;
    }

    void choose(String menu, String item) {
        onUi(() -> menuItem(menu, item).fire());
        settle();
    }

    /** For the UI thread. */
    MenuItem menuItem(String menu, String text) {
        return menu(menu).stream()
                .filter(item -> text.equals(item.getText()))
                .findFirst()
                .orElseThrow();
    }

    /** For the UI thread. */
    List<MenuItem> menu(String title) {
        return ((MenuBar) node(".menu-bar"))
                .getMenus().stream()
                        .filter(menu -> menu.getText().replace("_", "").equals(title))
                        .findFirst()
                        .orElseThrow()
                        .getItems();
    }

    Scene scene() {
        return read(editor::scene);
    }

    String title() {
        return read(stage::getTitle);
    }

    /** In one move, where the robot's own would glide for a set time. */
    private FxRobot jumpTo(Point2D point) {
        robot.robotContext().getMouseRobot().move(point);
        return robot;
    }
}
