package app.wobble.physics.zones;

import app.wobble.physics.state.ParticleRange;

/** Whether a body gets into a zone at any time in one frame. A fast one can cross a thin zone between two frames. */
public final class Visit {
    /** The zone's index. */
    public final int zone;

    private final LiveZone live;
    private final ParticleRange range;
    private boolean outside;
    private boolean part;
    private boolean center;

    public Visit(Zones zones, int zone, ParticleRange range) {
        this.zone = zone;
        this.range = range;
        live = zones.get(zone);
    }

    /** Looks at the body as it is now. */
    public void observe() {
        if (!live.holdsPartOf(range)) {
            outside = true;
        } else {
            part |= outside;
        }
        center = center || (live.design.removes() && live.holdsCenterOf(range));
    }

    /** Whether it was seen outside, and then with a particle inside. */
    public boolean entered() {
        return part;
    }

    /** Whether the zone removes it. */
    public boolean removes() {
        return center;
    }
}
