package app.wobble.games;

import app.wobble.game.*;
import app.wobble.geometry.Vec2;
import app.wobble.io.*;
import app.wobble.scene.Traits;
import java.awt.*;
import java.awt.event.KeyEvent;
import java.awt.geom.*;
import java.nio.file.Path;
import java.util.BitSet;
import javax.swing.*;

/** Run with the arrows, jump with Space, take every coin and keep out of the lava. R starts again. */
@SuppressWarnings("serial")
final class CoinRun extends JPanel {
    final Game game;
    final BodyHandle hero;
    final BitSet keys = new BitSet();
    private final GameSnapshot start;
    private final float[] points = new float[2000];
    private long lastTime = System.nanoTime();

    CoinRun() throws SceneFileException {
        game = new Game(SceneFiles.load(Path.of("src/games/level.json")).scene());
        hero = game.body("hero");
        start = game.snapshot();
        setBackground(new Color(0x12151f));
    }

    public static void main(String[] arguments) throws SceneFileException {
        SwingUtilities.invokeLater(new CoinRun()::open);
    }

    void beforeEachStep() {
        boolean restart = keys.get(KeyEvent.VK_R);
        for (GameEvent event : game.events()) {
            restart |= event.involves(hero) && event.involves(game.obstacle("lava"));
            if (event.involves(hero) && event.second() instanceof ZoneHandle coin && coin.exists()) {
                coin.remove();
            }
        }
        if (restart) {
            game.restore(start);
        }
        double wanted = (keys.get(KeyEvent.VK_RIGHT) ? 4.5 : 0) - (keys.get(KeyEvent.VK_LEFT) ? 4.5 : 0); // m/s
        if (wanted != 0 || !hero.isStanding()) {
            hero.applyForce(
                    new Vec2(12 * hero.mass() * (wanted - hero.velocity().x()), 0));
        }
        if (keys.get(KeyEvent.VK_SPACE) && hero.isStanding()) {
            hero.setVelocity(new Vec2(hero.velocity().x(), 9));
        }
        game.obstacle("lift").moveTo(new Vec2(12 + 0.6 * Math.sin(game.frameNumber() / 90.0), 4.15));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setColor(Color.WHITE);
        int coins = game.zones().size();
        pen.drawString(coins == 0 ? "You win! R plays again." : coins + " coins left. ← → run, Space jumps.", 16, 28);
        double scale = getWidth() / 16.0; // Pixels to a metre.
        pen.translate(0, getHeight());
        pen.scale(scale, -scale);
        game.zones().forEach(coin -> fillDisc(pen, coin.shape().pivot(), 0.25, colorOf(coin.traits())));
        game.obstacles()
                .forEach(each -> fill(pen, each.corners(points), each.design().traits()));
        game.bodies()
                .forEach(each -> fill(
                        pen,
                        each.mesh().outline(0, scale, points),
                        each.design().traits()));
        fillDisc(pen, hero.mesh().center().plus(new Vec2(-0.12, 0.12)), 0.07, getBackground());
        fillDisc(pen, hero.mesh().center().plus(new Vec2(0.18, 0.12)), 0.07, getBackground());
    }

    private void fill(Graphics2D pen, int count, Traits traits) {
        Path2D path = new Path2D.Float();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < count; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        pen.setColor(colorOf(traits));
        pen.fill(path);
    }

    private static Color colorOf(Traits traits) {
        return new Color(traits.color() == null ? 0x56628a : traits.color().argb());
    }

    private static void fillDisc(Graphics2D pen, Vec2 center, double radius, Color color) {
        pen.setColor(color);
        pen.fill(new Ellipse2D.Double(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius));
    }

    private void open() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(event -> {
            keys.set(event.getKeyCode(), event.getID() == KeyEvent.KEY_PRESSED);
            return false;
        });
        new Timer(8, tick -> {
                    long now = System.nanoTime();
                    game.advance((now - lastTime) / 1e9, this::beforeEachStep);
                    lastTime = now;
                    repaint();
                    getToolkit().sync();
                })
                .start();
        JFrame window = new JFrame("Coin run");
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.add(this);
        window.setSize(1024, 560);
        window.setVisible(true);
    }
}
