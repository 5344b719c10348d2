// How prestige and affixes stack. Amounts are in percent points, and a flat stat's affixes in its own unit.

using System;

namespace Ballast
{
    public partial class BonusData
    {
        /// <summary>The percent points that count, of a prestige total and an affix sum.</summary>
        public double Counted(double prestige, double affixSum)
        {
            double affixes = has_flat_base ? affixSum / flat_base * 100 : affixSum;
            if (policy == BonusPolicy.ExclusiveOnlyOne) return Math.Max(prestige, affixes);
            if (policy == BonusPolicy.AdditiveHardcap && has_cap) return Math.Min(cap, prestige + affixes);
            return prestige + affixes;
        }

        /// <summary>The stat's multiplier, which is never below zero.</summary>
        public double Multiplier(double prestige, double affixSum) =>
            Math.Max(1 + Counted(prestige, affixSum) / 100, 0);
    }

    public partial class PrestigeData
    {
        /// <summary>What this many levels add to the item's stat.</summary>
        public double Total(int level)
        {
            level = Math.Min(level, max_level);
            int early = has_soft_cap ? Math.Min(soft_cap, level) : level;
            return early * per_level + (level - early) * (has_soft_per_level ? soft_per_level : per_level);
        }
    }

    public partial class AffixesData
    {
        /// <summary>The position in `stats` of the first with this id, or -1.</summary>
        public int StatIndex(string id)
        {
            for (int index = 0; index < stats.Length; index++)
            {
                if (stats[index].id == id) return index;
            }
            return -1;
        }

        /// <summary>The product of an axis's multipliers. Both arrays are in the order of `stats`.</summary>
        public double Multiplier(BonusAxis axis, double[] prestigeTotals, double[] affixSums)
        {
            int chance = has_crit ? StatIndex(crit.chance) : -1, bonus = has_crit ? StatIndex(crit.bonus) : -1;
            if (chance < 0 || bonus < 0 || chance == bonus) chance = bonus = -1;

            double product = 1;
            for (int index = 0; index < stats.Length; index++)
            {
                if (stats[index].axis != axis || index == bonus) continue;
                double multiplier = index == chance
                    ? CritMultiplier(
                        stats[chance].Counted(prestigeTotals[chance], affixSums[chance]),
                        stats[bonus].Counted(prestigeTotals[bonus], affixSums[bonus]))
                    : stats[index].Multiplier(prestigeTotals[index], affixSums[index]);
                product = Math.Min(product * multiplier, double.MaxValue);
            }
            return product;
        }

        // The pair counts together, on the chance's axis.
        double CritMultiplier(double chancePoints, double bonusPoints)
        {
            double chance = Math.Min(Math.Max(crit.base_chance + chancePoints / 100, 0), 1);
            double bonus = Math.Max(crit.base_bonus + bonusPoints / 100, 0);
            return (1 + chance * bonus) / (1 + crit.base_chance * crit.base_bonus);
        }
    }
}
