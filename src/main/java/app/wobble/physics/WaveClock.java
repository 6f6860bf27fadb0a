package app.wobble.physics;

import app.wobble.physics.collision.Contacts;
import app.wobble.physics.forces.Wiring;
import app.wobble.scene.Wave;

/** Where the world's wave has got to. It advances step by step, so that a change of frequency makes nothing jump. */
final class WaveClock {
    private double cycles;
    private int direction = 1;

    /** The side wall that was reached last: -1 left, 1 right, 0 none yet. */
    private int lastWall;

    void flex(Wave wave, Wiring wiring) {
        wiring.flex(wave.amplitude(), wave.phase() % 1 + cycles);
    }

    void advance(Wave wave, Contacts contacts, double h) {
        int wall = wave.autoReverse() ? contacts.sideWallReached(lastWall) : lastWall;
        direction = wall == lastWall ? direction : -direction;
        lastWall = wall;
        cycles = (cycles + direction * wave.frequency() * h) % 1;
    }
}
