## The system


project-affixes = 어픽스
    .help = 장비의 무작위 어픽스와 영구 프레스티지 강화, 그리고 둘이 쌓이는 방식입니다.
affixes-wall = 목표
    .help = 마지막 벽과 빌드를 판정하는 기준입니다.
affixes-stats = 스탯
    .help = 어픽스와 프레스티지가 올리는 값입니다. 같은 스탯끼리는 더하고 다른 스탯끼리는 곱합니다.
affixes-crit = 실제 치명타 공식
    .help = 두 스탯을 따로 곱하지 않고 1 + 확률 × 추가 피해로 묶어 계산합니다.
affixes-pool = 어픽스 풀
    .help = 아이템에 붙을 수 있는 모든 어픽스입니다.
affixes-grades = 등급
    .help = 아이템 등급입니다. 낮은 등급부터 나열합니다.
affixes-prestige = 프레스티지
    .help = PP로 한 레벨씩 올리는 영구 강화입니다.
affixes-builds = 빌드
    .help = 목표에 견주어 볼 캐릭터입니다.
affixes-wearer = 캐릭터
    .help = 롤과 최강 빌드 계산에 쓰는 플레이어의 장비 구성과 프레스티지 레벨입니다.
affixes-switches = 시험해 볼 규칙
    .help = 지나치게 강한 빌드를 억제할 수 있는 규칙입니다.
affixes-acknowledged = 의도한 예외
    .help = 최강 빌드나 어떤 등급의 롤이 폭주해도 되는 이유입니다.
affixes-acknowledged_at = 예외 처리 당시 값
    .help = 경고를 예외로 표시했을 때의 값입니다. 이보다 10% 넘게 나빠지면 다시 진단에 나옵니다.
affixes-left_out = 계산에 쓰지 않는 열
    .help = Ballast가 계산에 넣지 않는 열입니다. 하나라도 있으면 확률은 일부만 반영한 값입니다.
affixes-files = 가져온 시트
    .help = 각 시트의 구성과 나머지 열입니다. 내보낼 때 그대로 다시 씁니다.

## The target


wall-name = 이름
    .help = 벽의 이름입니다. 예: 200층.
wall-boss_hp = 보스 체력
    .help = 벽을 넘으려면 입혀야 하는 피해량입니다.
wall-clear_time = 클리어 시간
    .help = 보스를 쓰러뜨려야 하는 제한 시간입니다.
wall-base_dps = 기본 DPS
    .help = 장비, 어픽스, 프레스티지를 적용하기 전의 DPS입니다.
wall-gear = 장비 배율
    .help = 어픽스를 뺀 장비 자체의 DPS 배율입니다.
wall-healthy = 적정 여유 배율 상한
    .help = 여유 배율이 이 값을 넘으면 과성장입니다.
wall-runaway = 폭주 한도
    .help = 어느 축이든 배율이 이 값을 넘으면 폭주로 표시합니다.
wall-tolerance = 허용 오차
    .help = 빌드의 DPS 배율이 기대값에서 벗어나도 되는 정도입니다.

## Stats


bonus-kind = 스탯
bonus-numbered = 스탯 { $number }
bonus-add = 스탯 추가
bonus-id = ID
    .help = 시트와 게임에서 이 스탯을 가리키는 키입니다.
bonus-name = 이름
    .help = 스탯 열의 제목입니다. 비우면 ID를 표시합니다.
bonus-axis = 반영 축
    .help = 이 스탯의 배율을 곱해 넣을 축입니다.
    .short = 축
    .dps = DPS
    .toughness = 생존력
    .economy = 경제
    .none = 없음
bonus-policy = 스택 정책
    .help = 프레스티지와 어픽스를 합치는 방식입니다. 더하거나, 상한까지만 더하거나, 큰 쪽만 적용합니다. 교차 합산도 더하기이며 양쪽이 함께 올리는 스탯이라는 표시입니다.
    .short = 정책
    .additive = 합산
    .additive_crossAxis = 교차 합산
    .additive_hardcap = 상한 합산
    .exclusive_onlyOne = 큰 쪽만
bonus-cap = 상한(%)
    .help = 프레스티지와 어픽스를 합한 값의 상한입니다. 상한 합산 정책에서만 적용됩니다.
    .blank = 상한 없음
bonus-flat_base = 고정값 기준
    .help = 어픽스가 고정값을 주는 스탯에서 +100%로 치는 값입니다.
    .blank = 퍼센트
bonus-prestige_key = 프레스티지 시트의 키
    .help = 프레스티지 시트에서 ID와 다르게 적는 경우 그 표기입니다.
    .short = 프레스티지 키
    .blank = ID와 같음
crit-chance = 확률 스탯
    .help = 치명타 확률을 올리는 스탯입니다. 두 스탯 모두 이 스탯의 축에 반영됩니다.
crit-bonus = 피해 스탯
    .help = 치명타의 추가 피해를 올리는 스탯입니다.
crit-base_chance = 기본 확률
    .help = 어픽스와 프레스티지가 없을 때의 치명타 확률입니다.
crit-base_bonus = 기본 추가 피해
    .help = 어픽스와 프레스티지가 없을 때의 추가 피해입니다. 50%이면 치명타 피해가 1.5배입니다.

## The pool


span-min = 최소
    .help = 등급의 롤 배율을 곱하기 전 범위의 최솟값입니다.
span-max = 최대
    .help = 등급의 롤 배율을 곱하기 전 범위의 최댓값입니다.
affix-kind = 어픽스
affix-numbered = 어픽스 { $number }
affix-add = 어픽스 추가
affix-id = ID
    .help = 시트와 게임에서 이 어픽스를 가리키는 키입니다.
affix-name = 이름
    .help = 플레이어에게 보이는 이름입니다. 비우면 ID를 표시합니다.
affix-category = 분류
    .help = 어픽스 풀을 나누는 분류입니다. 시트에 축이 없으면 가져올 때 분류로 스탯의 축을 정합니다.
    .offensive = 공격
    .defensive = 방어
    .utility = 유틸리티
affix-position = 종류
    .help = 어느 슬롯에 붙는지 정합니다.
    .prefix = 접두
    .suffix = 접미
affix-stat = 스탯
    .help = 이 어픽스가 올리는 스탯입니다.
affix-tier_1 = 1티어
    .help = 1티어 등급에서의 범위입니다. 예: 10-15. 단위는 퍼센트이며 고정값 스탯은 그 스탯의 단위입니다.
    .short = T1
affix-tier_2 = 2티어
    .help = 2티어 등급에서의 범위입니다. 예: 10-15. 단위는 퍼센트이며 고정값 스탯은 그 스탯의 단위입니다.
    .short = T2
affix-tier_3 = 3티어
    .help = 3티어 등급에서의 범위입니다. 예: 10-15. 단위는 퍼센트이며 고정값 스탯은 그 스탯의 단위입니다.
    .short = T3
affix-tier_4 = 4티어
    .help = 4티어 등급에서의 범위입니다. 예: 10-15. 단위는 퍼센트이며 고정값 스탯은 그 스탯의 단위입니다.
    .short = T4
affix-tier_5 = 5티어
    .help = 5티어 등급에서의 범위입니다. 예: 10-15. 단위는 퍼센트이며 고정값 스탯은 그 스탯의 단위입니다.
    .short = T5
affix-tier_6 = 6티어
    .help = 6티어 등급에서의 범위입니다. 예: 10-15. 단위는 퍼센트이며 고정값 스탯은 그 스탯의 단위입니다.
    .short = T6
affix-weight = 가중치
    .help = 같은 슬롯에 붙을 수 있는 다른 어픽스에 비해 얼마나 자주 뽑히는지 정합니다. 0이면 뽑히지 않습니다.
affix-classes = 장비 종류
    .help = 붙을 수 있는 장비 종류입니다. 쉼표로 구분합니다.
    .short = 장비 종류
    .blank = 전체
affix-excluded = 제외할 장비 종류
    .help = 붙을 수 없는 장비 종류입니다. 쉼표로 구분합니다.
    .short = 제외
affix-group = 그룹
    .help = 한 아이템에는 같은 그룹의 어픽스가 하나만 붙습니다.
affix-min_grade = 최소 등급
    .help = 이 등급 이상에서만 붙습니다.
    .blank = 제한 없음
affix-only_grade = 전용 등급
    .help = ‘등급 전용 풀’을 켜면 이 등급에서만 붙습니다.
    .blank = 제한 없음
affix-min_level = 최소 아이템 레벨
    .help = 아이템 레벨이 이보다 낮으면 붙지 않습니다. 캐릭터에 아이템 레벨을 정했을 때만 적용됩니다.
    .short = 최소 레벨
    .blank = 제한 없음
affix-max_level = 최대 아이템 레벨
    .help = 아이템 레벨이 이보다 높으면 붙지 않습니다. 캐릭터에 아이템 레벨을 정했을 때만 적용됩니다.
    .short = 최대 레벨
    .blank = 제한 없음
affix-can_roll = 롤 가능
    .help = 끄면 뽑히지 않습니다. 고정 어픽스로는 쓸 수 있습니다.
affix-riders = 부가 스탯
    .help = 이 어픽스가 함께 주는 스탯입니다. 첫 스탯과 같은 품질로 붙습니다.
rider-kind = 부가 스탯
rider-numbered = 부가 스탯 { $number }
rider-add = 부가 스탯 추가
rider-stat = 스탯
    .help = 어픽스가 함께 올리는 스탯입니다.
rider-tier_1 = 1티어
    .help = 1티어 등급에서 이 스탯의 범위입니다.
    .short = T1
rider-tier_2 = 2티어
    .help = 2티어 등급에서 이 스탯의 범위입니다.
    .short = T2
rider-tier_3 = 3티어
    .help = 3티어 등급에서 이 스탯의 범위입니다.
    .short = T3
rider-tier_4 = 4티어
    .help = 4티어 등급에서 이 스탯의 범위입니다.
    .short = T4
rider-tier_5 = 5티어
    .help = 5티어 등급에서 이 스탯의 범위입니다.
    .short = T5
rider-tier_6 = 6티어
    .help = 6티어 등급에서 이 스탯의 범위입니다.
    .short = T6

## Grades


grade-kind = 등급
grade-numbered = 등급 { $number }
grade-add = 등급 추가
grade-id = ID
    .help = 시트와 게임에서 이 등급을 가리키는 키입니다.
grade-name = 이름
    .help = 플레이어에게 보이는 이름입니다. 비우면 ID를 표시합니다.
grade-tier = 티어
    .help = 어픽스의 여섯 범위 중 이 등급이 쓰는 범위입니다.
grade-prefixes = 접두 슬롯
    .help = 아이템 하나에 붙는 접두 어픽스의 수입니다.
    .short = 접두
grade-suffixes = 접미 슬롯
    .help = 아이템 하나에 붙는 접미 어픽스의 수입니다.
    .short = 접미
grade-roll_min = 최소 롤 배율
    .help = 티어 범위에서 뽑은 값에 곱하는 무작위 배율의 최솟값입니다.
    .short = 최소 롤
grade-roll_max = 최대 롤 배율
    .help = 티어 범위에서 뽑은 값에 곱하는 무작위 배율의 최댓값입니다.
    .short = 최대 롤
grade-reroll_pp = 재롤 PP
    .help = 재롤 한 번에 드는 프레스티지 포인트입니다.
grade-reroll_gold = 재롤 골드
    .help = 재롤 한 번에 드는 골드입니다.
grade-drop_weight = 드롭 가중치
    .help = 다른 등급에 비해 얼마나 자주 드롭되는지 정합니다.
grade-fixed = 고정 어픽스
    .help = ‘첫 어픽스 고정’을 켰을 때 장비 종류별로 항상 붙는 어픽스입니다.

## Prestige


prestige-kind = 프레스티지 항목
prestige-numbered = 프레스티지 항목 { $number }
prestige-add = 프레스티지 항목 추가
prestige-id = ID
    .help = 시트와 게임에서 이 강화를 가리키는 키입니다.
prestige-name = 이름
    .help = 플레이어에게 보이는 이름입니다. 비우면 ID를 표시합니다.
prestige-stat = 스탯
    .help = 이 강화가 올리는 스탯입니다.
prestige-per_level = 레벨당 증가(%)
    .help = 한 레벨마다 더해지는 퍼센트포인트입니다.
    .short = 레벨당 %
prestige-max_level = 최대 레벨
    .help = 올릴 수 있는 마지막 레벨입니다.
prestige-pp_per_level = 레벨당 PP
    .help = 한 레벨에 드는 프레스티지 포인트입니다.
prestige-soft_cap = 소프트 캡 레벨
    .help = 이 레벨을 넘으면 소프트 캡 이후의 증가량과 비용을 씁니다.
    .short = 소프트 캡
prestige-soft_per_level = 소프트 캡 이후 증가(%)
    .help = 소프트 캡 이후 한 레벨마다 더해지는 퍼센트포인트입니다.
    .short = 캡 이후 %
    .blank = 동일
prestige-soft_pp_per_level = 소프트 캡 이후 PP
    .help = 소프트 캡 이후 한 레벨에 드는 프레스티지 포인트입니다.
    .short = 캡 이후 PP
    .blank = 동일

## Builds


build-kind = 빌드
build-numbered = 빌드 { $number }
build-add = 빌드 추가
build-id = ID
    .help = 시트에서 이 빌드를 가리키는 키입니다.
build-name = 이름
    .help = 빌드 행의 제목입니다. 비우면 ID를 표시합니다.
build-makeup = 구성 방식
    .help = 장비 구성은 어픽스 풀과 프레스티지 표를 따라 바뀝니다. 합계 입력은 입력한 값 그대로입니다.
    .loadout = 장비 구성
    .totals = 합계 입력
build-prestige_totals = 프레스티지 합계
    .help = 프레스티지가 스탯마다 주는 퍼센트입니다. 비우면 0입니다.
    .blank = 0
build-affix_totals = 어픽스 합계
    .help = 어픽스가 스탯마다 주는 퍼센트입니다. 고정값 스탯은 그 스탯의 단위로 적습니다. 비우면 0입니다.
    .blank = 0
build-level = 프레스티지 레벨
    .help = 모든 프레스티지 항목의 레벨입니다. 항목별 최대 레벨까지만 적용됩니다.
build-levels = 항목별 레벨
    .help = 빌드의 프레스티지 레벨과 다르게 정한 항목입니다.
    .blank = 빌드 레벨
build-items = 아이템
    .help = 캐릭터가 착용한 아이템입니다.
build-expected_dps = 기대 DPS 배율
    .help = 기대하는 DPS 배율입니다. 계산값이 허용 오차를 벗어나면 오류입니다.
    .blank = 검사 안 함
build-acknowledged_at = 예외 처리 당시 값
    .help = 경고를 예외로 표시했을 때의 값입니다. 이보다 10% 넘게 나빠지면 다시 진단에 나옵니다.
build-acknowledged = 의도한 예외
    .help = 이 빌드의 과성장이나 폭주가 의도된 이유입니다.
gear-kind = 아이템
gear-numbered = 아이템 { $number }
gear-add = 아이템 추가
gear-class = 장비 종류
    .help = 캐릭터가 착용하는 장비 종류 중 하나입니다.
gear-grade = 등급
    .help = 아이템의 슬롯 수, 티어, 롤 범위를 정합니다.
gear-affixes = 어픽스
    .help = 이 아이템에 붙은 어픽스입니다. 슬롯은 비워 둘 수 있습니다.
roll-kind = 어픽스
roll-numbered = 어픽스 { $number }
roll-add = 어픽스 추가
roll-affix = 어픽스
    .help = 이 슬롯에 붙은 어픽스입니다.
roll-quality = 롤 품질
    .help = 이 등급에서 나올 수 있는 최솟값이 0%, 최댓값이 100%입니다.

## The character, and rules to try


wearer-outfit = 착용 장비
    .help = 아이템마다 장비 종류를 쉼표로 구분해 적습니다. 여러 개 착용하는 종류는 그 수만큼 반복합니다.
wearer-level = 프레스티지 레벨
    .help = 롤을 돌려 볼 플레이어의 프레스티지 레벨입니다. 항목별 최대 레벨까지만 적용됩니다.
wearer-item_level = 아이템 레벨
    .help = 이 아이템 레벨에 맞지 않는 어픽스는 붙지 않습니다.
    .blank = 제한 없음
switches-once_only = 어픽스 중복 착용 금지
    .help = 같은 어픽스는 착용한 아이템 중 하나에만 붙습니다. 고정 어픽스는 예외입니다.
switches-grade_cap = 등급별 착용 제한
    .help = 특정 등급의 아이템을 착용할 수 있는 수를 제한합니다.
switches-capped_grade = 제한할 등급
    .help = 착용 수를 제한할 등급입니다.
switches-most_items = 최대 착용 수
    .help = 제한할 등급의 아이템을 착용할 수 있는 수입니다.
switches-fixed_first = 첫 어픽스 고정
    .help = 등급에서 장비 종류별로 정한 어픽스가 항상 붙습니다. 슬롯 하나를 차지합니다.
switches-grade_pools = 등급 전용 풀
    .help = 전용 등급을 정한 어픽스는 다른 등급에 붙지 않습니다.
switches-set_bonuses = 세트 효과
    .help = 같은 등급의 아이템을 일정 수 이상 착용하면 스탯이 오릅니다.
switches-sets = 세트
    .help = 세트 효과와 필요한 아이템 수입니다. 조건을 채운 효과는 모두 더해집니다.
set_bonus-kind = 세트 효과
set_bonus-numbered = 세트 효과 { $number }
set_bonus-add = 세트 효과 추가
set_bonus-grade = 등급
    .help = 세트로 치는 아이템의 등급입니다.
set_bonus-pieces = 필요 개수
    .help = 이 수 이상 착용하면 효과가 적용됩니다.
set_bonus-stat = 스탯
    .help = 세트 효과가 올리는 스탯입니다.
set_bonus-amount = 증가량
    .help = 스탯의 어픽스 합계에 더해지는 퍼센트입니다. 고정값 스탯은 그 스탯의 단위로 적습니다.

## Imports


omission-kind = 열
omission-numbered = 열 { $number }
omission-add = 열 추가
omission-sheet = 시트
    .help = 이 열이 있던 시트입니다.
omission-column = 열
    .help = 계산에 넣지 않은 열입니다.
