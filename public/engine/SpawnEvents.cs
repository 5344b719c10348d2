// The part of the spawn director that fires events.

using System;

namespace Ballast
{
    public sealed partial class SpawnDirector
    {
        // Events that do not repeat ignore `max_alive`, but not this.
        const int MostAlive = 5000;

        /// <summary>Raised after each firing, with the event's position and the number that it spawned.</summary>
        public event Action<int, int> Fired;

        readonly Wave[] waves;

        /// <summary>The time of an event's next firing, for its warning. It is infinite while none is known.</summary>
        public double NextFiring(int eventIndex) => waves[eventIndex].NextFiring();

        bool IsPaused() => Array.Exists(waves, wave => wave.Event.pause && wave.Alive > 0);

        void FireEvents()
        {
            for (int index = 0; index < waves.Length; index++)
            {
                Wave wave = waves[index];
                if (!wave.HasBegun) TryToBegin(index);
                while (HasCome(wave.NextFiring())) Fire(index);
            }
        }

        void TryToBegin(int index)
        {
            Wave wave = waves[index];
            EventData own = wave.Event;
            double start = own.start == EventStart.At ? own.at : own.delay;
            if (own.start != EventStart.At && index > 0)
            {
                // A clear is that of the whole wave before, which may be several events.
                bool awaitsClear = own.start == EventStart.AfterClear;
                double awaited = 0;
                for (int earlier = index - 1; earlier >= 0; earlier--)
                {
                    Wave before = waves[earlier];
                    if (!before.HasEnded || awaitsClear && before.Alive > 0) return;
                    awaited = Math.Max(awaited, Math.Max(before.EndTick, awaitsClear ? before.LastDeath : 0));
                    if (!awaitsClear || !before.Event.same_wave) break;
                }
                start += awaited * spawn.tick;
            }

            wave.HasBegun = true;
            wave.Start = start;
            // Repeats that were due before the run began are not made up for.
            wave.Firings = own.has_every ? (int)Math.Max(Math.Ceiling((-start - Slack) / own.every), 0) : 0;
            // An event with no firing ends as it starts.
            wave.EndTick = Math.Max(Math.Ceiling(InTicks(start - Slack)), 0);
        }

        void Fire(int index)
        {
            Wave wave = waves[index];
            EventData own = wave.Event;
            int count = 0;
            // An event whose enemy is gone fires empty, so that those after it still start.
            if (wave.Enemy >= 0)
            {
                int room = (own.has_every ? spawn.max_alive : MostAlive) - Alive;
                int wanted = own.has_keep ? own.keep - aliveByEnemy[wave.Enemy] : own.count;
                count = Math.Max(Math.Min(own.count, Math.Min(wanted, room)), 0);
                Add(wave.Enemy, count, index, own.hp_multiplier);
            }
            wave.Alive += count;
            wave.Firings++;
            wave.EndTick = Ticks;
            Fired?.Invoke(index, count);
        }

        sealed class Wave
        {
            public readonly EventData Event;
            public readonly int Enemy;
            public bool HasBegun;
            public double Start, EndTick;
            public int Firings, Alive, LastDeath;
            readonly double until;

            public Wave(EventData own, SpawnData spawn)
            {
                Event = own;
                Enemy = Array.FindIndex(spawn.enemies, enemy => enemy.id == own.enemy);
                until = own.has_until ? own.until : own.has_times ? double.PositiveInfinity : spawn.duration;
            }

            public bool HasEnded => HasBegun && double.IsInfinity(NextFiring());

            public double NextFiring()
            {
                if (!HasBegun) return double.PositiveInfinity;
                if (!Event.has_every) return Firings == 0 ? Start : double.PositiveInfinity;

                double time = Start + Event.every * Firings;
                bool isOver = Event.has_times && Firings >= Event.times || time > until + Slack;
                return isOver ? double.PositiveInfinity : time;
            }
        }
    }
}
