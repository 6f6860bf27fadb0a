package app.wobble.physics.contact;

import app.wobble.physics.core.Crew;
import app.wobble.physics.core.Particles;

/** Surveys the coming move: how fast and how far anything goes, and whether it leaves its margin. */
final class Travel {
    /** Whether the coming move takes some particle past its margin. */
    boolean pastMargin;

    /** m/s and m: the greatest speed, and the longest move. */
    double fastest;

    double longest;

    /** m by which any two things can have closed since the search. */
    double odometer;

    private final Space space;
    private final Margins margins;
    private final double h;

    /** For each zone, with speeds and moves squared. */
    private final boolean[] zonePast;

    private final double[] zoneFastest;
    private final double[] zoneLongest;

    Travel(Space space, Margins margins, double h) {
        this.space = space;
        this.margins = margins;
        this.h = h;
        zonePast = new boolean[space.zones.count()];
        zoneFastest = new double[zonePast.length];
        zoneLongest = new double[zonePast.length];
    }

    void survey(Crew crew) {
        crew.run(zonePast.length, this, Travel::surveyZone);
        pastMargin = false;
        fastest = 0;
        longest = 0;
        for (int zone = 0; zone < zonePast.length; zone++) {
            pastMargin |= zonePast[zone];
            fastest = Math.max(fastest, zoneFastest[zone]);
            longest = Math.max(longest, zoneLongest[zone]);
        }
        fastest = Math.sqrt(fastest);
        longest = Math.sqrt(longest);
    }

    private void surveyZone(int zone) {
        zonePast[zone] = false;
        zoneFastest[zone] = 0;
        zoneLongest[zone] = 0;
        int end = space.zones.end(zone);
        for (int i = space.zones.first(zone); i < end; i = space.colliderOf(i).end) {
            if (!space.colliderOf(i).asleep) {
                surveyRun(zone, i, Math.min(end, space.colliderOf(i).end));
            }
        }
    }

    private void surveyRun(int zone, int first, int end) {
        Particles particles = space.particles;
        double speed = zoneFastest[zone];
        double move = zoneLongest[zone];
        boolean past = false;
        for (int i = first; i < end; i++) {
            double vx = particles.vx[i];
            double vy = particles.vy[i];
            double moveX = h * vx + particles.shiftX[i];
            double moveY = h * vy + particles.shiftY[i];
            double dx = particles.x[i] - margins.anchorX[i] + moveX;
            double dy = particles.y[i] - margins.anchorY[i] + moveY;
            if (!(vx * vx + vy * vy <= speed)) {
                speed = Double.isNaN(vx + vy) ? Double.POSITIVE_INFINITY : vx * vx + vy * vy;
            }
            if (moveX * moveX + moveY * moveY > move) {
                move = moveX * moveX + moveY * moveY;
            }
            if (dx * dx + dy * dy > margins.margin[i] * margins.margin[i]) {
                past = true;
            }
        }
        zoneFastest[zone] = speed;
        zoneLongest[zone] = move;
        zonePast[zone] |= past;
    }
}
