// The spawn director. Tick it, spawn what it returns, and tell it of deaths.
//
// With the same seed, run and deaths it decides as Ballast's replay does. The order of its arithmetic is part of that.
//
// In Unity, copy the .cs files and the tuned JSON into Assets, and then:
//
//     Tuned tuned = JsonUtility.FromJson<Tuned>(tunedJson.text);
//     var director = new SpawnDirector(tuned.spawn, seed: 1, run: 0);
//
//     // In Update. Enemies is the game's own.
//     foreach (SpawnOrder order in director.Advance(Time.deltaTime))
//         Enemies.Spawn(order.Enemy.id, order.Hp, onDeath: () => director.Died(order));

using System;
using System.Collections.Generic;

namespace Ballast
{
    public enum CheckOutcome { Paused, Capped, EmptyPool, Starved, Skipped, Spawned, Forced }

    /// <summary>One enemy to spawn. Keep it, and pass it to Died.</summary>
    public sealed class SpawnOrder
    {
        public EnemyData Enemy { get; internal set; }
        /// <summary>Its position in `enemies`.</summary>
        public int EnemyIndex { get; internal set; }
        /// <summary>The position in `events` of the one that sent it, or -1 if the director bought it.</summary>
        public int EventIndex { get; internal set; }
        /// <summary>Its hit points, after `hp_scale` and its event's multiplier.</summary>
        public double Hp { get; internal set; }
        public bool IsAlive { get; internal set; } = true;
    }

    public sealed partial class SpawnDirector
    {
        // Times and costs this close are equal.
        const double Slack = 1e-9;

        /// <summary>The ticks played.</summary>
        public int Ticks { get; private set; }
        /// <summary>The seconds played.</summary>
        public double Time => Ticks * spawn.tick;
        public bool IsOver => HasCome(spawn.duration);
        /// <summary>The sum of the points of the living.</summary>
        public double Presence { get; private set; }
        public int Alive { get; private set; }
        public double Budget => settledBudget + Factor * (earned - settledEarned);
        /// <summary>What feedback multiplies income by.</summary>
        public double Factor { get; private set; }
        /// <summary>The seconds between checks, after feedback.</summary>
        public double Interval { get; private set; }

        /// <summary>Raised after each check.</summary>
        public event Action<CheckOutcome> Checked;
        /// <summary>Raised at the end of each tick.</summary>
        public event Action Ticked;

        readonly SpawnData spawn;
        readonly DirectorData rules;
        readonly SpawnDice dice;
        readonly int[] aliveByEnemy;
        readonly List<SpawnOrder> orders = new List<SpawnOrder>();
        // Income at a factor of 1 so far, and what rounding has added to that sum.
        double earned, earnedError;
        // The budget and the income at the last check or adjustment.
        double settledBudget, settledEarned;
        double nextCheck, unspentSeconds;
        int adjustments, idleSince;

        /// <param name="run">The run's index from 0. Each run of a seed has luck of its own.</param>
        public SpawnDirector(SpawnData spawn, uint seed, uint run = 0)
        {
            if (spawn == null || !(spawn.tick > 0)) throw new ArgumentException("The file has no spawn system.");
            this.spawn = spawn;
            dice = new SpawnDice(seed, run);
            aliveByEnemy = new int[spawn.enemies.Length];
            waves = Array.ConvertAll(spawn.events, own => new Wave(own, spawn));
            Factor = 1;
            if (!spawn.has_director) return;

            rules = spawn.director;
            settledBudget = rules.initial_budget;
            nextCheck = Interval = rules.interval;
        }

        /// <summary>Plays the ticks that fit into a frame's seconds. The next call reuses the list.</summary>
        public IReadOnlyList<SpawnOrder> Advance(double seconds)
        {
            orders.Clear();
            if (seconds > 0) unspentSeconds += seconds;
            for (; unspentSeconds >= spawn.tick - Slack && !IsOver; unspentSeconds -= spawn.tick) Play();
            return orders;
        }

        /// <summary>Plays one tick. The next call reuses the list.</summary>
        public IReadOnlyList<SpawnOrder> Tick()
        {
            orders.Clear();
            if (!IsOver) Play();
            return orders;
        }

        /// <summary>The enemy has died or left, in the tick that is played next. A second call does nothing.</summary>
        public void Died(SpawnOrder order)
        {
            if (!order.IsAlive) return;
            order.IsAlive = false;
            aliveByEnemy[order.EnemyIndex]--;
            Alive--;
            // A running sum of fractions drifts. An empty field wipes that out.
            Presence = Alive == 0 ? 0 : Presence - order.Enemy.points;
            if (order.EventIndex < 0) return;

            waves[order.EventIndex].Alive--;
            waves[order.EventIndex].LastDeath = Ticks + 1;
        }

        void Play()
        {
            Ticks++;
            if (rules != null)
            {
                Earn();
                while (rules.has_feedback && HasCome((adjustments + 1) * rules.feedback.every)) Adjust();
            }
            FireEvents();
            while (rules != null && HasCome(nextCheck))
            {
                Settle();
                nextCheck += Interval;
                CheckOutcome outcome = Check();
                Checked?.Invoke(outcome);
            }
            Ticked?.Invoke();
        }

        void Earn()
        {
            double amount = Read(rules.income, (Ticks - 0.5) * spawn.tick) * spawn.tick - earnedError;
            double total = earned + Math.Max(amount, 0);
            earnedError = (total - earned) - amount;
            earned = total;
        }

        void Settle()
        {
            settledBudget = Budget;
            settledEarned = earned;
        }

        void Adjust()
        {
            Settle();
            adjustments++;
            FeedbackData feedback = rules.feedback;
            double change = feedback.step * feedback.lerp * Pressure();
            Factor = Limit(Factor * (1 - change), feedback.income_min, feedback.income_max);
            Interval = Limit(Interval * (1 + change), rules.interval_min, rules.interval_max);
        }

        // 1 above the target's band, -1 below it.
        int Pressure()
        {
            double target = rules.has_target ? Read(rules.target, Time) : 0;
            if (target <= Slack) return 0;
            double margin = target * ((rules.has_feedback ? rules.feedback.band : 0.2) + Slack);
            return Presence > target + margin ? 1 : Presence < target - margin ? -1 : 0;
        }

        CheckOutcome Check()
        {
            // Every check takes one draw whatever its outcome, so that two variants of a design share their luck.
            double roll, draw;
            dice.Pair(out roll, out draw);
            if (IsPaused())
            {
                idleSince = Ticks;
                return CheckOutcome.Paused;
            }
            if (Alive >= spawn.max_alive) return CheckOutcome.Capped;

            double funds = settledBudget + Slack, affordableWeight = 0;
            bool isSaving = false;
            int cheapest = -1;
            for (int index = 0; index < spawn.enemies.Length; index++)
            {
                if (!IsInPool(index)) continue;
                EnemyData enemy = spawn.enemies[index];
                if (enemy.cost <= funds) affordableWeight += enemy.weight;
                else isSaving = true;
                if (cheapest < 0 || enemy.cost < spawn.enemies[cheapest].cost) cheapest = index;
            }
            if (cheapest < 0) return CheckOutcome.EmptyPool;

            double idle = (Ticks - idleSince) * spawn.tick;
            bool isOverdue = rules.has_max_idle && idle >= Read(rules.max_idle, Time) - Slack;
            if (affordableWeight == 0)
            {
                if (!isOverdue || rules.when_broke == DirectorWhenBroke.Wait) return CheckOutcome.Starved;
                Buy(cheapest, 1, rules.when_broke == DirectorWhenBroke.Free ? 0 : spawn.enemies[cheapest].cost);
                return CheckOutcome.Forced;
            }

            int push = Math.Min(Pressure() + (isSaving ? 1 : 0), 1);
            double skipChance = Limit(rules.skip + rules.skip_adjust * push, rules.skip_min, rules.skip_max);
            if (!isOverdue && roll < skipChance) return CheckOutcome.Skipped;

            int drawn = Draw(draw * affordableWeight, funds);
            Buy(drawn, PackSize(drawn, funds), spawn.enemies[drawn].cost);
            return isOverdue ? CheckOutcome.Forced : CheckOutcome.Spawned;
        }

        bool IsInPool(int index)
        {
            EnemyData enemy = spawn.enemies[index];
            bool isOpen = enemy.from <= enemy.to && HasCome(enemy.from) && Ticks <= InTicks(enemy.to + Slack);
            return isOpen && enemy.weight > 0 && Room(index) > 0;
        }

        int Room(int index) =>
            spawn.enemies[index].has_max_alive ? spawn.enemies[index].max_alive - aliveByEnemy[index] : int.MaxValue;

        // The affordable enemy at which the running sum of weights passes the mark.
        int Draw(double mark, double funds)
        {
            int drawn = -1;
            double sum = 0;
            for (int index = 0; index < spawn.enemies.Length && sum <= mark; index++)
            {
                if (!IsInPool(index) || spawn.enemies[index].cost > funds) continue;
                drawn = index;
                sum += spawn.enemies[index].weight;
            }
            return drawn;
        }

        int PackSize(int index, double funds)
        {
            EnemyData enemy = spawn.enemies[index];
            int most = Math.Min(enemy.pack, Math.Min(Room(index), spawn.max_alive - Alive));
            return enemy.cost > 0 ? (int)Math.Min(most, funds / enemy.cost) : most;
        }

        void Buy(int enemy, int count, double price)
        {
            settledBudget -= price * count;
            idleSince = Ticks;
            Add(enemy, count, -1, 1);
        }

        void Add(int index, int count, int eventIndex, double hpMultiplier)
        {
            EnemyData enemy = spawn.enemies[index];
            double hp = enemy.hp * Read(spawn.hp_scale, Time) * hpMultiplier;
            for (int added = 0; added < count; added++)
            {
                orders.Add(new SpawnOrder { Enemy = enemy, EnemyIndex = index, EventIndex = eventIndex, Hp = hp });
                Presence += enemy.points;
            }
            aliveByEnemy[index] += count;
            Alive += count;
        }

        double InTicks(double time) => time * (1 / spawn.tick);

        bool HasCome(double time) => Ticks >= InTicks(time - Slack);

        static double Read(CurveData curve, double time) => Math.Max(curve.At(time, Slack), 0);

        // Of limits that are reversed, the upper one wins.
        static double Limit(double value, double min, double max) => Math.Min(Math.Max(value, min), max);
    }

    // xoshiro256++, seeded through SplitMix64.
    sealed class SpawnDice
    {
        // Ballast has a stream for each purpose. This is the director's.
        const ulong Purpose = 2;
        const ulong Gamma = 0x9e3779b97f4a7c15;

        ulong a, b, c, d;

        public SpawnDice(uint seed, uint run)
        {
            unchecked
            {
                ulong state = Mix((ulong)seed << 32 | run) + Purpose;
                a = Mix(state += Gamma);
                b = Mix(state += Gamma);
                c = Mix(state += Gamma);
                d = Mix(state + Gamma);
            }
        }

        // Two values from 0 to below 1, from the halves of one draw.
        public void Pair(out double high, out double low)
        {
            ulong bits = unchecked(Rotate(a + d, 23) + a), shifted = b << 17;
            c ^= a;
            d ^= b;
            b ^= c;
            a ^= d;
            c ^= shifted;
            d = Rotate(d, 45);
            high = (bits >> 32) / 4294967296.0;
            low = (bits & 0xffffffff) / 4294967296.0;
        }

        static ulong Rotate(ulong bits, int places) => bits << places | bits >> (64 - places);

        static ulong Mix(ulong bits)
        {
            bits = unchecked((bits ^ bits >> 30) * 0xbf58476d1ce4e5b9);
            bits = unchecked((bits ^ bits >> 27) * 0x94d049bb133111eb);
            return bits ^ bits >> 31;
        }
    }
}
