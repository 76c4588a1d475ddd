import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Starts a class as JDK 25 does: its main need not be public or static, nor take arguments. */
public final class JudgeLauncher {
    public static void main(String[] words) throws Throwable {
        Class<?> program = Class.forName(words[0]);
        Method main = mainOf(program);
        main.setAccessible(true);
        Object[] arguments = {Arrays.copyOfRange(words, 1, words.length)};
        try {
            Object self = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program);
            main.invoke(self, Arrays.copyOf(arguments, main.getParameterCount()));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    private static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException error) {
            return program.getDeclaredMethod("main");
        }
    }

    private static Object instanceOf(Class<?> program) throws ReflectiveOperationException {
        Constructor<?> constructor = program.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
