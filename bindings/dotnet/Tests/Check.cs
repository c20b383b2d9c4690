using System.Runtime.CompilerServices;

namespace Jib2D.Tests;

internal static class Check
{
    public static void Equal<T>(T actual, T wanted, [CallerArgumentExpression(nameof(actual))] string what = "")
    {
        if (!Equals(actual, wanted))
            throw new InvalidOperationException($"{what} is {actual}, not {wanted}");
    }

    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "") => Equal(holds, true, what);

    public static T Throws<T>(Action call, [CallerArgumentExpression(nameof(call))] string what = "") where T : Exception
    {
        try
        {
            call();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"{what} did not throw");
    }
}
