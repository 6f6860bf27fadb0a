package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.ForceLedger;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Settings;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Measures;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the forces on one body, for instruments. A sleeping body keeps those of its last step. */
public final class Measuring {
    /** With at most so many particles, and no skin, each is a mass of a lesson and gets its own arrows. */
    private static final int FEW = 8;

    private final LiveBody body;
    private List<Measures.FreeBody> freeBodies = List.of();
    private double seconds;

    Measuring(LiveBody body) {
        this.body = body;
    }

    public void beginFrame(double h) {
        boolean apart = body.range.count <= FEW
                && body.collider.rigid == null
                && body.topology().shells().isEmpty();
        body.collider.ledger = new ForceLedger(body.range, apart);
        seconds = 1.0 / Frame.PER_SECOND - h + body.openingKick(h);
    }

    public void endFrame(Settings settings) {
        ForceLedger ledger = body.collider.ledger;
        freeBodies = ledger == null ? List.of() : ledger.close(settings, seconds);
        body.collider.ledger = null;
    }

    /** @param links those that start at the body, if any */
    Measures read(Vec2 gravity, @Nullable Links links) {
        Wiring wiring = body.wiring;
        return new Measures(
                Energies.of(List.of(body), List.of(), gravity),
                freeBodies,
                wiring.springCount() + wiring.stickCount() > Measures.LIMIT
                        ? new float[0]
                        : wiring.tensions(List.of(wiring.sticks)),
                links == null ? List.of() : links.loads());
    }

    void transfer(Snapshot snapshot) {
        freeBodies = snapshot.reference(freeBodies);
    }
}
