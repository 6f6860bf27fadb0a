package app.wobble.io.models;

/** Small files as the other programs write them. */
public final class ModelSamples {
    /** A weight of 2 on a spring, with the spring listed before its masses. */
    public static final String WEIGHT = """
            #1.0 *** XSpringies data file
            cmas 1.0
            frce 0 1 10.0 0.0
            frce 3 0 10000.0 1.0
            visc 0.02
            wall 0 1 1 1
            spng 1 9 4 0.5 1.0 80
            mass 4 300 400 0 0 -1.0 1.0
            mass 9 300 300 0 -5 2.0 0.5
            """;

    /** A triangle whose base is a muscle. */
    public static final String TRIANGLE = """
            <?xml version="1.0" encoding="ISO-8859-1"?>
            <!DOCTYPE model SYSTEM "no-such-folder/soda.dtd">
            <model>
              <name>Café</name>
              <container width="600" height="400"/>
              <environment gravity="0.4" friction="0.05" springyness="0.5"/>
              <collisions surface_friction="0.1" surface_reflection="-0.75"/>
              <wave amplitude="0.5" phase="0.25" speed="0.01"/>
              <settings gravitydirection="down" wavedirection="forward" autoreverse="on"/>
              <nodes>
                <mass id="m0" x="100" y="2" vx="1" vy="0"/>
                <mass id="m1" x="160" y="2" vx="0" vy="0"/>
                <mass id="m2" x="130" y="42" vx="0" vy="0"/>
              </nodes>
              <links>
                <muscle a="m0" b="m1" restlength="60" amplitude="0.4" phase="0.25"/>
                <spring a="m1" b="m2" restlength="50"/>
                <spring a="m2" b="m0" restlength="50"/>
              </links>
            </model>
            """;

    /** Two squares apart, the right one twice as tall. */
    public static final String BLOCKS = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 40">
              <rect width="30" height="20" fill="#cc3344"/>
              <rect x="70" width="30" height="40" fill="#3344cc"/>
            </svg>
            """;

    private ModelSamples() {}
}
