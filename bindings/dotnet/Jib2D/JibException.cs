using System.Diagnostics.CodeAnalysis;

namespace Jib2D;

/// <summary>A call that throws this has changed nothing.</summary>
public sealed class JibException : ArgumentException
{
    internal JibException(Status status, string message) : base(message) => Status = status;

    public Status Status { get; }

    /// <summary>The status as C names it: "JIB_BAD_DT".</summary>
    public unsafe string Code => Text.Read(Native.jib_status_name(Status));

    internal static void Check(Status status)
    {
        if (status != Status.Ok)
            Throw(status);
    }

    internal static unsafe void Check(Status status, in NativeProblem problem)
    {
        if (status == Status.Ok)
            return;
        string index = problem.Index < 0 ? "" : $"[{problem.Index}]";
        string place = problem.HasCrossing != 0
            ? FormattableString.Invariant($", as it does at ({problem.Crossing.X:G9}, {problem.Crossing.Y:G9})")
            : "";
        throw new JibException(status, $"{Text.Read(problem.Key)}{index} {Text.Read(problem.Rule)}{place}");
    }

    [DoesNotReturn]
    internal static unsafe void Throw(Status status) =>
        throw new JibException(status, Text.Read(Native.jib_status_message(status)));
}
