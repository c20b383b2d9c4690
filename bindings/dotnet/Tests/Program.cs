// Runs each public method of the classes named ...Tests. With an argument, serves tests/bindings.
using System.Reflection;
using Jib2D.Tests;

if (args is [string question])
{
    Console.WriteLine(Replay.Answer(question, Console.In.ReadToEnd()));
    return 0;
}

int failures = 0;
var classes = Assembly.GetExecutingAssembly().GetTypes().Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal));
foreach (MethodInfo test in classes.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)))
{
    try
    {
        test.Invoke(null, null);
        Console.WriteLine($"ok {test.Name}");
    }
    catch (TargetInvocationException error)
    {
        Console.WriteLine($"FAILED {test.Name}: {error.InnerException}");
        failures++;
    }
}
return Math.Sign(failures);
