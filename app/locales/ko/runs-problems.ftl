## Classes and cards


problem-no_classes = 시작할 직업이 없음
    .detail = 런을 시작하려면 2차 전직이 아닌 직업이 하나는 있어야 합니다.
    .remedy = 직업을 추가하고 시작 덱을 넣으세요.
problem-deck_empty = 비어 있는 시작 덱
    .detail = { $name }: 시작 덱에 카드가 없습니다.
    .remedy = 덱에 카드를 넣거나, 다른 직업의 2차 전직으로 바꾸세요.
problem-unknown_card = 알 수 없는 카드
    .detail = { $place }: ID가 ‘{ $text }’인 카드가 없습니다.
    .remedy = 이 카드는 빼고 계산합니다. 있는 카드를 고르거나 새로 추가하세요.
problem-unknown_class = 알 수 없는 직업
    .detail = { $place }: ID가 ‘{ $text }’인 직업이 없습니다.
    .remedy = 있는 직업을 고르거나 새로 추가하세요.
problem-job_of_job = 2차 전직에서 이어지는 전직
    .detail = { $name }: 상위 직업으로 지정한 { $parent }도 2차 전직입니다.
    .remedy = 이대로는 전직할 수 없습니다. 상위 직업을 시작 직업으로 바꾸세요.
problem-card_pool_empty = 보상으로 나올 카드가 없는 직업
    .detail = { $name }: 카드 풀이 비어 있습니다.
    .remedy = 보상과 상점에 카드가 나오지 않습니다. 이 직업의 카드나 공용 카드를 추가하세요.
problem-endless_loop = 무한 루프가 될 수 있는 카드
    .detail = { $name }: 에너지를 잃지 않고 카드를 뽑습니다.
    .remedy = 한 턴에 200장을 쓰면 교착으로 처리합니다. 코스트를 올리거나 소멸을 붙이세요.
problem-partly_modelled = 일부만 반영됨
    .detail = { $name }: 시뮬레이션에 반영하지 않는 필드가 있습니다({ $fields }).
    .remedy = 필드는 그대로 보존해 내보냅니다. 수치에는 그 효과가 빠져 있습니다.
problem-open_question = 추측한 값에 의존
    .detail = 파일에 없는 값이라 Ballast가 추측했습니다.
    .remedy = ‘먼저 확인하기’에서 확인하거나 값을 직접 입력하세요.

## Acts and enemies


problem-act_without_boss = 보스가 없는 막
    .detail = { $acts }막에 나올 보스가 없습니다.
    .remedy = 보스를 추가하거나, 등장하는 막을 넓히거나, 막 수를 줄이세요.
problem-act_without_normal = 일반 적이 없는 막
    .detail = { $acts }막에 나올 일반 적이 없습니다.
    .remedy = 일반 적을 추가하거나, 등장하는 막을 넓히거나, 막 수를 줄이세요.
problem-act_without_elite = 정예가 없는 막
    .detail = { $acts }막의 정예 노드에 나올 정예가 없습니다.
    .remedy = 정예를 추가하거나, 등장하는 막을 넓히거나, 정예 노드의 가중치를 0으로 두세요.
problem-few_normals = 1막의 일반 적이 부족함
    .detail = 지금은 { $count }종이며, { $least }종 이상이 필요합니다.
    .remedy = 같은 전투가 자주 반복됩니다. 1막에 일반 적을 추가하세요.
problem-acts_reversed = 마지막 막이 첫 막보다 앞선 적
    .detail = { $name }: { $first }막부터 { $last }막까지로 되어 있습니다.
    .remedy = 이대로는 등장하지 않습니다. 둘 중 하나를 고치세요.
problem-counts_reversed = 적의 최대 수가 최소 수보다 적음
    .detail = { $place }: 최대 { $max }, 최소 { $min }.
    .remedy = 지금은 두 값 사이에서 뽑습니다. 둘 중 하나를 고치세요.
problem-weights_all_zero = 가중치가 모두 0
    .detail = { $of ->
         [intents] { $name }: 모든 의도의 가중치가 0입니다.
         [pool] { $name }: 카드 풀에 있는 모든 희귀도의 가중치가 0입니다.
        *[band] { $place }: 이 구간은 모든 노드 종류의 가중치가 0입니다.
        }
    .remedy = 뽑을 대상이 없습니다. 하나 이상에 0보다 큰 가중치를 주세요.
problem-no_intents = 의도가 없는 적
    .detail = { $name }: 아무 행동도 하지 않습니다.
    .remedy = 공격 등의 의도를 추가하세요.
problem-intent_without_effect = 효과가 없는 버프·디버프
    .detail = { $place }: 비어 있거나 0입니다.
    .remedy = 부여할 효과를 고르고 0이 아닌 수치를 넣으세요.

## Relics and unlocks


problem-unknown_relic = 알 수 없는 유물
    .detail = { $place }: ID가 ‘{ $text }’인 유물이 없습니다.
    .remedy = 이 유물은 빼고 계산합니다. 있는 유물을 고르거나 새로 추가하세요.
problem-relic_cannot_act = 발동 시점과 효과가 맞지 않는 유물
    .detail = { $name }: 전투가 끝난 뒤에는 재화, 회복, 최대 HP 효과만 적용됩니다.
    .remedy = 발동 시점이나 효과를 바꾸세요.
problem-unlock_gives_nothing = 효과가 없는 해금
    .detail = { $place }: { $name } 해금을 사도 달라지는 것이 없습니다.
    .remedy = 수치나 유물, 카드를 지정하세요. 교체할 카드는 시작 덱에 있어야 합니다.

## Deck files, and cards from a table


file-deck_cards = 카드 { $number }종
    .missing = 없음. 플레이할 덱이 없습니다.
file-deck_enemies = 적 { $number }종
    .missing = 없음. 싸울 적이 없습니다.
file-deck_relics = 유물 { $number }개
    .missing = 없음. 없어도 됩니다.
destination-cards = 카드(런)
destination-run_enemies = 런의 적
destination-relics = 유물
destination-classes = 직업
destination-deck = 시작 덱
destination-players = 스폰 플레이어
effect-fields_unmodelled = 보존하지만 시뮬레이션에는 반영하지 않는 필드: { $names }.
effect-kinds_unknown = 다음 종류의 카드는 스킬처럼 사용합니다: { $names }.
effect-classes_added = 새로 추가되는 직업(HP는 가정값): { $names }.
effect-decks_made_up = 시작 덱을 추측해서 만드는 직업: { $names }.
effect-cards_missed = 사라지지만 덱, 의도, 해금에서 아직 쓰는 카드: { $names }.
effect-enemies_lacking = 적 표나 { $names } 파일을 가져오기 전까지는 싸울 적이 없습니다.
