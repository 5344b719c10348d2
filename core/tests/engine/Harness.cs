// Plays the part of a game. It reads a file of jobs, and prints one line of JSON for each.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Threading;
using Ballast;

[Serializable] public class Jobs { public Job[] jobs; }

[Serializable]
public class Job { public string tuned; public Run[] runs; public Reading[] readings; public Totals[] totals; }

// `deaths` has the tick in which each enemy dies, in the order of their spawning. A `frame` of 0 calls Tick.
[Serializable] public class Run { public uint seed, run; public int ticks; public long[] deaths; public double frame; }

[Serializable] public class Reading { public string id; public double[] xs; }

[Serializable] public class Totals { public double[] prestige, affixes; public int level; }

static class Harness
{
    static void Main(string[] arguments)
    {
        // It writes a decimal comma, which must not reach the log.
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        foreach (Job job in JsonReader.FromJson<Jobs>(File.ReadAllText(arguments[0])).jobs)
        {
            Tuned tuned = JsonReader.FromJson<Tuned>(job.tuned);
            var answers = new List<string>();
            foreach (Run run in job.runs) answers.Add(Play(tuned.spawn, run));
            foreach (Reading reading in job.readings) answers.Add(Evaluate(tuned.Curve(reading.id), reading.xs));
            foreach (Totals totals in job.totals) answers.Add(Stack(tuned.affixes, totals));
            Console.WriteLine(List(answers));
        }
    }

    static string Play(SpawnData spawn, Run run)
    {
        var director = new SpawnDirector(spawn, run.seed, run.run);
        var log = new StringWriter();
        List<string> decisions = new List<string>(), spawns = new List<string>();
        var presence = new List<double> { 0 };
        var dying = new Dictionary<long, List<SpawnOrder>>();
        var firings = new List<double>();
        int deaths = 0;

        director.Checked += outcome => decisions.Add(Numbers(
            director.Ticks, director.Alive + deaths, (int)outcome,
            director.Budget, director.Factor, director.Interval));
        director.Fired += (index, count) =>
            decisions.Add(Numbers(director.Ticks, director.Alive + deaths, index, count));
        director.Ticked += () => presence.Add((float)Math.Max(director.Presence, 0));
        director.Ticked += () =>
        {
            if (director.Ticks != 1) return;
            for (int index = 0; index < spawn.events.Length; index++)
            {
                firings.Add(Math.Min(director.NextFiring(index), 1e9));
            }
        };

        using (new PresenceLog(director, log))
        {
            while (director.Ticks < run.ticks && !director.IsOver)
            {
                // A frame that is shorter than a tick reports the same deaths again.
                List<SpawnOrder> due;
                if (!dying.TryGetValue(director.Ticks + 1, out due)) due = new List<SpawnOrder>();
                foreach (SpawnOrder order in due)
                {
                    deaths += order.IsAlive ? 1 : 0;
                    director.Died(order);
                }
                foreach (SpawnOrder order in run.frame > 0 ? director.Advance(run.frame) : director.Tick())
                {
                    long death = spawns.Count < run.deaths.Length ? run.deaths[spawns.Count] : 0;
                    if (!dying.ContainsKey(death)) dying[death] = new List<SpawnOrder>();
                    dying[death].Add(order);
                    spawns.Add(Numbers(order.EnemyIndex, order.Hp));
                }
            }
        }
        return "{\"decisions\": " + List(decisions) + ", \"spawns\": " + List(spawns)
            + ", \"presence\": " + Numbers(presence.ToArray())
            + ", \"is_over\": " + (director.IsOver ? "true" : "false")
            + ", \"first_firings\": " + Numbers(firings.ToArray())
            + ", \"log\": \"" + log.ToString().Replace("\n", "\\n") + "\"}";
    }

    static string Evaluate(NamedCurveData named, double[] xs) =>
        List(Array.ConvertAll(xs, x => Numbers(named.curve.At(x), named.At(x))));

    static string Stack(AffixesData affixes, Totals totals)
    {
        var axes = new[] { BonusAxis.Dps, BonusAxis.Toughness, BonusAxis.Economy };
        var values = new List<double>();
        foreach (BonusAxis axis in axes) values.Add(affixes.Multiplier(axis, totals.prestige, totals.affixes));
        for (int index = 0; index < affixes.stats.Length; index++)
        {
            values.Add(affixes.stats[index].Multiplier(totals.prestige[index], totals.affixes[index]));
        }
        values.AddRange(Array.ConvertAll(affixes.prestige, item => item.Total(totals.level)));
        return Numbers(values.ToArray());
    }

    static string Numbers(params double[] values) =>
        List(Array.ConvertAll(values, value => value.ToString("G17", CultureInfo.InvariantCulture)));

    static string List(IEnumerable<string> items) => "[" + string.Join(",", items) + "]";
}
