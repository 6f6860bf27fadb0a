package app.wobble.physics.collision;

import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Sway;

/**
 * Where an obstacle is at the start of a substep, and how it moves in it. Each island has its own, as islands take
 * different steps. Points are given as in the obstacle's design.
 */
final class Pose {
    /** rad/s. */
    double spin;

    private double pivotX;
    private double pivotY;
    private double centerX;
    private double centerY;
    private double cos;
    private double sin;

    /** What the same four change by, per second, on the way to the end of the substep. */
    private double centerRateX;

    private double centerRateY;
    private double cosRate;
    private double sinRate;

    /** @param h seconds in the substep, or 0 if only the place matters */
    void place(LiveObstacle obstacle, double elapsed, double h) {
        Sway sway = obstacle.design.sway();
        Vec2 offset = sway == null ? Vec2.ZERO : sway.offset();
        boolean moving = obstacle.isUnderWay() && h > 0;
        double swing = obstacle.swingAfter(elapsed);
        double angle = obstacle.angleAfter(elapsed);
        pivotX = obstacle.isInPlace() ? 0 : obstacle.pivot.x();
        pivotY = obstacle.isInPlace() ? 0 : obstacle.pivot.y();
        double shiftX = obstacle.shiftXAfter(elapsed);
        double shiftY = obstacle.shiftYAfter(elapsed);
        centerX = pivotX + swing * offset.x() + shiftX;
        centerY = pivotY + swing * offset.y() + shiftY;
        spin = obstacle.spinOver(elapsed, h);
        cos = angle == 0 ? 1 : PortableMath.cos(angle);
        sin = angle == 0 ? 0 : PortableMath.sin(angle);
        double swingRate = moving ? (obstacle.swingAfter(elapsed + h) - swing) / h : 0;
        centerRateX = swingRate * offset.x() + (moving ? (obstacle.shiftXAfter(elapsed + h) - shiftX) / h : 0);
        centerRateY = swingRate * offset.y() + (moving ? (obstacle.shiftYAfter(elapsed + h) - shiftY) / h : 0);
        cosRate = moving ? (PortableMath.cos(obstacle.angleAfter(elapsed + h)) - cos) / h : 0;
        sinRate = moving ? (PortableMath.sin(obstacle.angleAfter(elapsed + h)) - sin) / h : 0;
    }

    double x(double px, double py) {
        return centerX + cos * (px - pivotX) - sin * (py - pivotY);
    }

    double y(double px, double py) {
        return centerY + sin * (px - pivotX) + cos * (py - pivotY);
    }

    double velocityX(double px, double py) {
        return Particles.limited(centerRateX + cosRate * (px - pivotX) - sinRate * (py - pivotY));
    }

    double velocityY(double px, double py) {
        return Particles.limited(centerRateY + sinRate * (px - pivotX) + cosRate * (py - pivotY));
    }

    /** Where in the design a point of the world lies. */
    double designX(double x, double y) {
        return pivotX + cos * (x - centerX) + sin * (y - centerY);
    }

    double designY(double x, double y) {
        return pivotY - sin * (x - centerX) + cos * (y - centerY);
    }

    /** Turns a normal of the design into the world. */
    void turnNormal(Contact contact) {
        double nx = cos * contact.nx - sin * contact.ny;
        contact.ny = sin * contact.nx + cos * contact.ny;
        contact.nx = nx;
    }
}
